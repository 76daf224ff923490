// The words round the game on a 404 or an offline page. The translations are model-written.

/** A heading, then a sentence up to its link, and the link's words. */
type Words = [heading: string, lead: string, link: string];

export const PAGE_WORDS: Record<string, Record<'missing' | 'offline', Words>> = {
  en: {
    missing: ['Page not found', 'Have a run, or ', 'go to the home page'],
    offline: ['You are offline', 'Have a run, then ', 'try the page again'],
  },
  ar: {
    missing: ['الصفحة غير موجودة', 'العب جولة، أو ', 'اذهب إلى الصفحة الرئيسية'],
    offline: ['لا يوجد اتصال بالإنترنت', 'العب جولة، ثم ', 'أعد تحميل الصفحة'],
  },
  de: {
    missing: ['Seite nicht gefunden', 'Spiel eine Runde oder ', 'geh zur Startseite'],
    offline: ['Du bist offline', 'Spiel eine Runde und ', 'lade die Seite dann neu'],
  },
  es: {
    missing: ['Página no encontrada', 'Juega una partida o ', 've a la página de inicio'],
    offline: ['No tienes conexión', 'Juega una partida y ', 'vuelve a cargar la página'],
  },
  fr: {
    missing: ['Page introuvable', 'Faites une partie, ou ', 'allez à la page d’accueil'],
    offline: ['Vous êtes hors ligne', 'Faites une partie, puis ', 'rechargez la page'],
  },
  ja: {
    missing: ['ページが見つかりません', 'ひと走りするか、', 'ホームページへどうぞ'],
    offline: ['オフラインです', 'ひと走りしてから、', 'ページを再読み込みしてください'],
  },
  pt: {
    missing: ['Página não encontrada', 'Jogue uma partida ou ', 'vá para a página inicial'],
    offline: ['Sem conexão', 'Jogue uma partida e ', 'recarregue a página'],
  },
};
