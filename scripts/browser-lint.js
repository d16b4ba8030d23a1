// A lint rule that holds the page's code to the browsers that it must run on.
import compat from '@mdn/browser-compat-data' with { type: 'json' };
import { OLDEST_BROWSERS } from './browsers.js';

/** Code that the server shares gets `URLSearchParams` and the like from Node's types. */
const BUILT_IN_TYPES = /\/(typescript\/lib|@types\/node)\//;

/** @typedef {import('@mdn/browser-compat-data').Identifier} Feature */

/** @type {(feature: Feature | undefined) => string[]} */
const browsersWithout = (feature) =>
  Object.entries(OLDEST_BROWSERS)
    .filter(([browser, oldest]) => {
      const support = feature?.__compat?.support[/** @type {keyof typeof OLDEST_BROWSERS} */ (browser)];
      const versions = [support ?? []].flat().filter(({ prefix, flags }) => !prefix && !flags);
      return (
        support && !versions.some(({ version_added: since }) => parseFloat(String(since).replace('≤', '')) <= oldest)
      );
    })
    .map((browser) => browser.join(' '));

/** @type {(owner: string, member?: string) => Feature | undefined} */
function featureNamed(owner, member) {
  const name = owner.replace(/^Readonly|Constructor$/g, '');
  const found = compat.api[name] ?? compat.javascript.builtins?.[name] ?? compat.javascript.builtins?.Intl?.[name];
  return member === undefined ? (found ?? compat.api.Window?.[name]) : (found?.[member] ?? found?.[`${member}_static`]);
}

/**
 * It asks the type checker what each name refers to. eslint-plugin-compat goes by spelling, so it cannot tell that
 * `query.size` is `URLSearchParams.size`.
 * @type {import('eslint').Rule.RuleModule}
 */
export const supportedByBrowsers = {
  create(context) {
    /** @type {import('@typescript-eslint/utils').ParserServicesWithTypeInformation} */
    const { getSymbolAtLocation, getTypeAtLocation } = context.sourceCode.parserServices;
    return {
      /** @param {any} node */
      Identifier(node) {
        const declaration = getSymbolAtLocation(node)?.declarations?.[0];
        if (!declaration || !BUILT_IN_TYPES.test(declaration.getSourceFile().fileName)) return;
        const object = node.parent.property === node ? node.parent.object : undefined;
        // TypeScript declares some members on a mixin or on no named type, where the data has them on the class.
        const owners = object && [
          /** @type {any} */ (declaration.parent).name?.text,
          getTypeAtLocation(object).getNonNullableType().getSymbol()?.name,
          object.name,
        ];
        const features = owners?.filter(Boolean).map((/** @type {string} */ owner) => featureNamed(owner, node.name));
        const lacking = browsersWithout(object ? features.find(Boolean) : featureNamed(node.name));
        if (lacking.length > 0) context.report({ node, message: `${node.name} is missing in ${lacking.join(', ')}.` });
      },
    };
  },
};
