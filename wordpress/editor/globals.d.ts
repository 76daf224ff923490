// The globals that the editor's scripts share, and the parts of WordPress that they use.
import type * as React from 'react';

declare global {
  type PropsOf<Own> = React.PropsWithChildren<Own>;
  type Component<Own> = React.FunctionComponent<PropsOf<Own>>;

  /** The block's attributes as WordPress stores them. */
  interface StoredBlock {
    settings?: Record<string, unknown>;
    colors?: Record<string, unknown>;
    goalText: string;
  }

  /** The block's settings or its colours, as plain text. */
  interface ValueGroup {
    values: Record<string, string>;
    set(name: string, text?: string): void;
  }

  interface Block {
    settings: ValueGroup;
    colors: ValueGroup;
    goalText: string;
    setGoalText(text: string): void;
  }

  interface EditProps {
    attributes: StoredBlock;
    setAttributes(changes: Partial<StoredBlock>): void;
    isSelected: boolean;
  }

  interface ButtonProps {
    label?: string;
    showTooltip?: boolean;
    className?: string;
    icon?: string;
    disabled?: boolean;
    isPressed?: boolean;
    onClick?(): void;
  }

  interface Media {
    url: string;
    sizes?: Record<string, { url: string }>;
  }

  interface Window {
    wp: WordPress;
    runnerGameEditor: Editor;
  }
}

interface Control<Value> {
  label: string;
  help?: string;
  onChange(value: Value): void;
  __nextHasNoMarginBottom?: boolean;
  __next40pxDefaultSize?: boolean;
}

type Palette = { slug: string; color: string }[] | undefined;

interface WordPress {
  element: typeof React;
  i18n: {
    __(text: string, domain: 'runner-game'): string;
    sprintf(template: string, ...values: string[]): string;
  };
  blocks: {
    registerBlockType(
      name: string,
      type: { icon: React.ReactNode; edit: Component<EditProps>; save(): null },
    ): void;
  };
  blockEditor: {
    InspectorControls: Component<object>;
    MediaUploadCheck: Component<object>;
    MediaUpload: Component<{
      allowedTypes: string[];
      onSelect(media: Media): void;
      render(library: { open(): void }): React.ReactNode;
    }>;
    PanelColorSettings: Component<{
      title: string;
      __experimentalIsRenderedInSidebar: boolean;
      colorSettings: (Control<string | undefined> & { value?: string; clearable: boolean })[];
    }>;
    useBlockProps(): React.HTMLAttributes<HTMLElement>;
    useSetting(path: string): Palette;
    useSettings?(...paths: string[]): Palette[];
  };
  components: {
    Button: Component<ButtonProps>;
    PanelBody: Component<{ title: string; initialOpen?: boolean }>;
    SelectControl: Component<
      Control<string> & { value: string; options: { value: string; label: string }[] }
    >;
    TextareaControl: Component<Control<string> & { value: string; rows: number }>;
    TextControl: Component<Control<string> & { value: string; placeholder?: string }>;
    ToggleControl: Component<Control<boolean> & { checked: boolean }>;
  };
}

interface Editor {
  // From editor.php.
  known: Record<'attributes' | 'colors' | 'languages' | 'worlds' | 'modes', string[]>;
  scripts: string[];
  language: string;
  reserved: string;

  // From text.js.
  unquote(text: string): string;
  isOn(name: string, text: string): boolean;
  words(text?: string): string[];
  splitMirror(value: string): { picture: string; isMirrored: boolean };
  joinMirror(picture: string, isMirrored: boolean): string;
  toggleMirror(value: string): string;

  // From the other scripts.
  readBlock(attributes: StoredBlock, setAttributes: EditProps['setAttributes']): Block;
  CONTROL_STYLE: { __nextHasNoMarginBottom: boolean; __next40pxDefaultSize: boolean };
  Preview: Component<Block & { isSelected: boolean }>;
  GamePanel: Component<Block>;
  ColorPanel: Component<Block>;
  PicturePanels: Component<Block>;
  VisitorPanel: Component<Block>;
}
