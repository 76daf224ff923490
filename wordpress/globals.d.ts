// The types that the plugin's scripts share, and the parts of WordPress that they use.
import type * as React from 'react';

declare global {
  type PropsOf<Own> = React.PropsWithChildren<Own>;
  type Component<Own> = React.FunctionComponent<PropsOf<Own>>;

  type Stored = Record<string, unknown>;

  /** The block's attributes as WordPress stores them. Those of its slots are text. */
  interface StoredBlock extends Stored {
    settings?: Stored;
    colors?: Stored;
    stages: Stored[];
  }

  /** The block's settings, colours or slots, or one of its stages, as plain text. */
  interface ValueGroup {
    values: Record<string, string>;
    /** Sets a value, or removes it if there is none. */
    set(name: string, text?: string): void;
  }

  interface StageList {
    groups: ValueGroup[];
    add(): void;
    remove(index: number): void;
    move(from: number, to: number): void;
  }

  /** One of a theme's colours or fonts. */
  interface Preset {
    slug: string;
    name?: string;
    color?: string;
  }

  interface Block {
    settings: ValueGroup;
    colors: ValueGroup;
    stages: StageList;
    slots: ValueGroup;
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
    variant?: 'secondary';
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
    lodash: { kebabCase(text: string): string };
    runnerGameEditor: Editor;
  }
}

interface Control<Value> {
  label: string;
  help?: React.ReactNode;
  onChange(value: Value): void;
  __nextHasNoMarginBottom?: boolean;
  __next40pxDefaultSize?: boolean;
}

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
    useSetting(path: string): Preset[] | undefined;
    useSettings?(...paths: string[]): (Preset[] | undefined)[];
  };
  components: {
    Button: Component<ButtonProps>;
    CheckboxControl: Component<Control<boolean> & { checked: boolean }>;
    PanelBody: Component<{ title: string; initialOpen?: boolean }>;
    SelectControl: Component<
      Control<string> & { value: string; options: { value: string; label: string }[] }
    >;
    TextareaControl: Component<Control<string> & { value: string; rows: number }>;
    TextControl: Component<Control<string> & { value: string; placeholder?: string }>;
    ToggleControl: Component<Control<boolean> & { checked: boolean }>;
  };
}

/** From editor.php. */
interface Editor {
  /** The game's CSS properties, without `--runner-`. */
  styles: string[];
  loader: string;
  language: string;
  reserved: string;
}
