// A form for any value that a JSON Schema describes, such as a board of one's own.

import { h } from "../lib/dom.js";
import { button, checkbox, field, iconButton, select } from "../lib/widgets.js";

export class SchemaForm {
  #definitions;
  #term;
  #t;

  /** `term(code)` gives the label for a property's name or an enum's value. */
  constructor(document, term, t) {
    this.#definitions = document.$defs ?? {};
    this.#term = term;
    this.#t = t;
  }

  /** The schemas that a value may follow, with references and unions resolved. */
  variants(schema) {
    if (schema.$ref) return this.variants(this.#definitions[schema.$ref.split("/").at(-1)]);
    const union = schema.anyOf ?? schema.oneOf;
    return union ? union.flatMap((each) => this.variants(each)) : [schema];
  }

  /** The simplest value of the right shape. */
  blank(schema) {
    const [own] = this.variants(schema);
    const given = schema.default ?? own.default ?? own.enum?.[0] ?? own.const;
    if (given !== undefined) return structuredClone(given);
    if (own.type === "array") {
      const items = own.prefixItems ?? Array(own.minItems ?? 0).fill(own.items);
      return items.map((item) => this.blank(item));
    }
    if (own.type === "object") {
      const parts = (own.required ?? []).map((name) => [name, this.blank(own.properties[name])]);
      return Object.fromEntries(parts);
    }
    const number = own.minimum ?? 0;
    return { integer: number, number, boolean: false, string: "" }[own.type] ?? null;
  }

  /** `set(value)` is given a changed copy. `path` is the labels that lead to this value. */
  view(schema, value, set, path) {
    const variants = this.variants(schema).filter(({ type }) => type !== "null");
    const own = variants.find((each) => fits(each, value)) ?? variants[0];
    const editor = this.#editor(own, value, set, path);
    if (variants.length < 2) return editor;
    const kinds = variants.map((each, index) => [
      index,
      this.#term(each.title ?? each.type ?? "list"),
    ]);
    const choose = (index) => set(this.blank(variants[index]));
    const label = this.#t("Kind of {part}", { part: path.join(", ") });
    return [select(kinds, variants.indexOf(own), choose, { "aria-label": label }), editor];
  }

  #editor(schema, value, set, path) {
    const named = { "aria-label": path.join(", ") };
    if (schema.enum) {
      const choices = schema.enum.map((each) => [each, this.#term(each)]);
      return select(choices, value, set, named);
    }
    if (schema.type === "boolean") return checkbox(path.at(-1), Boolean(value), set);
    if (schema.prefixItems) return this.#tuple(schema, value ?? this.blank(schema), set, path);
    if (schema.type === "array") return this.#list(schema, value ?? [], set, path);
    if (schema.properties) return this.#object(schema, value ?? {}, set, path);
    if (schema.type === "object") return this.#mapping(schema, value ?? {}, set, path);
    return input(schema, value, set, named);
  }

  #object({ properties }, value, set, path) {
    const part = ([name, schema]) => {
      const label = this.#term(name);
      const setPart = (changed) => set({ ...value, [name]: changed });
      const editor = this.view(schema, value[name] ?? schema.default, setPart, [...path, label]);
      const [{ type }] = this.variants(schema);
      if (type === "boolean") return editor;
      const isGroup = type === "array" || type === "object";
      return isGroup ? h("fieldset.group", h("legend", label), editor) : field(label, editor);
    };
    return h("div.parts", Object.entries(properties).map(part));
  }

  /** An object with keys of any name is edited as a list of pairs. */
  #mapping({ additionalProperties: values = {} }, value, set, path) {
    const pairs = { items: { type: "array", prefixItems: [{ type: "string" }, values] } };
    const setPairs = (changed) => set(Object.fromEntries(changed));
    return this.#list(pairs, Object.entries(value), setPairs, path, ["", this.blank(values)]);
  }

  #tuple({ prefixItems }, value, set, path) {
    const part = (schema, index) =>
      this.view(schema, value[index], (item) => set(value.with(index, item)), [...path, index + 1]);
    return h("div.parts", prefixItems.map(part));
  }

  #list({ items = {}, minItems = 0, maxItems = Infinity }, value, set, path, fresh) {
    const t = this.#t;
    const row = (item, index) => {
      const own = [...path.slice(0, -1), `${path.at(-1)} ${index + 1}`];
      const part = own.join(", ");
      const raise = () => set(value.toSpliced(index - 1, 2, item, value[index - 1]));
      const remove = () => set(value.toSpliced(index, 1));
      return h(
        "li",
        h("small", index + 1),
        this.view(items, item, (changed) => set(value.with(index, changed)), own),
        iconButton(t("Move up: {part}", { part }), "up", raise, { disabled: index === 0 }),
        iconButton(t("Remove: {part}", { part }), "close", remove, {
          disabled: value.length <= minItems,
        }),
      );
    };
    const add = () => set([...value, fresh ?? structuredClone(value.at(-1)) ?? this.blank(items)]);
    const label = t("Add to: {part}", { part: path.at(-1) });
    return [h("ol.items", value.map(row)), value.length < maxItems && button(label, add, ".add")];
  }
}

function fits(schema, value) {
  if (schema.enum) return schema.enum.includes(value);
  if (schema.type === "array") return Array.isArray(value);
  const tags = Object.entries(schema.properties ?? {}).filter(([, own]) => own.enum?.length === 1);
  if (tags.some(([name, own]) => value?.[name] !== own.enum[0])) return false;
  return typeof value === (schema.type === "integer" ? "number" : schema.type);
}

function input(schema, value, set, named) {
  const isNumber = ["integer", "number"].includes(schema.type);
  const limits = isNumber
    ? { type: "number", min: schema.minimum, max: schema.maximum }
    : { maxlength: schema.maxLength };
  const read = (text) => (text === "" ? undefined : Number(text));
  const oninput = ({ target }) => set(isNumber ? read(target.value) : target.value);
  const step = schema.type === "number" ? "any" : null;
  return h("input", { ...named, ...limits, step, value: value ?? "", oninput });
}
