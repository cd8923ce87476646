"""Lists an API so that a change that breaks a program removes a line, and a mere addition only adds lines.

So the line of an exhaustive enum names all its variants, that of a struct with no private field all its fields, and that
of a trait all that an implementation must supply.
"""

from collections.abc import Iterator

from .rustdoc import Api, Crate, Json
from .signatures import UNNAMED, Writer, enclosed

# The compiler implements these, and stable Rust cannot name them.
UNSTABLE_TRAITS = ("std::Freeze", "std::StructuralPartialEq", "std::TrivialClone", "std::UnsafeUnpin")


def fields(writer: Writer, name: str, item: Json, kind: Json) -> Iterator[str]:
    """The public fields of a struct or a variant, and how to build it if another crate can."""
    match kind:
        case {"plain": named} | {"struct": named}:
            numbers, is_complete, marks = named["fields"], not named["has_stripped_fields"], "{}"
        case {"tuple": numbers}:
            is_complete, marks = None not in numbers, "()"
        case _:
            numbers, is_complete, marks = [], True, "  "
    public = [writer.crate.item(number) for number in numbers if number is not None]
    for field in public:
        yield f"{name}.{field['name']}: {writer.type(field['inner']['struct_field'])}"
    if is_complete and "non_exhaustive" not in item["attrs"]:
        yield f"{name} is built as {name}{marks[0]}{', '.join(sorted(it['name'] for it in public))}{marks[1]}".strip()


def is_required(member: Json) -> bool:
    match member["inner"]:
        case {"function": {"has_body": False}} | {"assoc_const": {"value": None}} | {"assoc_type": {"type": None}}:
            return True
    return False


def describe(writer: Writer, name: str, item: Json) -> Iterator[str]:
    [(kind, inner)] = item["inner"].items()
    parameters, clause = writer.generics(inner["generics"]) if "generics" in inner else ("", "")
    if kind == "function":
        words = "async " * inner["header"]["is_async"] + "unsafe " * inner["header"]["is_unsafe"]
        yield f"{name}: {words}fn{parameters}{writer.signature(inner['sig'])}{clause}"
        if inner["header"]["is_const"]:
            yield f"{name} is const"
    elif kind in ("constant", "assoc_const", "static"):
        yield f"{name}: const {writer.type(inner['type'])}"
    elif kind in ("type_alias", "assoc_type"):
        bounds = enclosed(": ", [writer.bounds(inner.get("bounds", []))])
        yield f"{name}: type{parameters}{bounds}{' = ' + writer.type(inner['type']) if inner['type'] else ''}{clause}"
    elif kind == "struct":
        yield f"{name}: struct{parameters}{clause}"
        yield from fields(writer, name, item, inner["kind"])
    elif kind == "variant":
        yield f"{name}: variant" + (f" = {inner['discriminant']['value']}" if inner["discriminant"] else "")
        yield from fields(writer, name, item, inner["kind"])
    elif kind == "enum":
        yield f"{name}: enum{parameters}{clause}"
        variants = [writer.crate.item(number) for number in inner["variants"]]
        if "non_exhaustive" not in item["attrs"] and not inner["has_stripped_variants"]:
            yield f"{name} is one of {', '.join(variant['name'] for variant in variants)}"
        for variant in variants:
            yield from describe(writer, f"{name}::{variant['name']}", variant)
    elif kind == "trait":
        members = [writer.crate.item(number) for number in inner["items"]]
        yield f"{name}: trait{parameters}{enclosed(': ', [writer.bounds(inner['bounds'])])}{clause}"
        yield f"{name} requires only {{{', '.join(sorted(it['name'] for it in members if is_required(it)))}}}"
        if inner["is_dyn_compatible"]:
            yield f"{name} is dyn compatible"
        for member in members:
            yield from describe(writer, f"{name}::{member['name']}", member)
    elif kind not in ("module", "macro"):
        raise NotImplementedError(f"{name} is a {kind}")


def implementation(api: Api, crate: Crate, block: Json) -> Iterator[str]:
    if block["blanket_impl"] or block["is_negative"]:
        return
    writer = Writer(api, crate, block["for"])
    owner, trait = writer.type(block["for"]), writer.path(block["trait"]) if block["trait"] else ""
    if UNNAMED in owner + trait or trait in UNSTABLE_TRAITS:
        return
    parameters, clause = writer.generics(block["generics"])
    if UNNAMED in clause and not block["is_synthetic"]:
        return
    context = enclosed(" (for", [parameters + clause], ")")
    if trait:
        yield f"{owner} implements {trait}{context}"
    for member in map(crate.item, block["items"]):
        # A trait fixes the signatures of its methods, and leaves only its types open.
        if not trait or "assoc_type" in member["inner"]:
            name = f"{owner}::{member['name']}" + (f" of {trait}" if trait else "")
            yield from (line + context for line in describe(writer, name, member))


def lines(api: Api) -> set[str]:
    found = {f"{path}: pub {key[0]} {api.names[key]}" for path, key in api.exports}
    for key, name in api.names.items():
        if key in api.items:
            crate, item = api.items[key]
            found.update(describe(Writer(api, crate), name, item))
    # An `impl` may be in the crate of its type, of its trait, or of an argument of its trait.
    for crate in api.crates.values():
        for item in crate.json["index"].values():
            if item["crate_id"] == 0 and "impl" in item["inner"]:
                found.update(implementation(api, crate, item["inner"]["impl"]))
    return found
