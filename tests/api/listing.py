"""Turns rustdoc's JSON into promises, each a line of `path: fact`.

Items go by their public paths, so code may move behind a `pub use`. Whatever
cannot grow, such as an exhaustive enum, has a line that lists all of its
parts, and adding a part makes that line untrue.
"""

from collections.abc import Iterator

from spelling import Json, Speller, tagged

REQUIRED = ": required"
AUTO_TRAITS = {"RefUnwindSafe", "Send", "Sync", "Unpin", "UnwindSafe"}
# Derives add these, which users cannot name and compilers disagree about.
UNSTABLE_TRAITS = {"StructuralPartialEq", "TrivialClone"}
STANDARD_CRATES = {"alloc", "core", "std"}


class Crate:
    """A crate's items, and the paths by which its users reach them.

    `public_names` maps where an item is defined to what it is called. It is
    shared between crates, and each adds its own items.
    """

    def __init__(self, description: Json, promised: set[str],
                 public_names: dict[str, str]):
        self.description = description
        self.public_names = public_names
        root = self.item(description["root"])
        self.exports = dict(self.exports_of(root, root["name"]))
        # An item with several paths is called by the one that it had first.
        old = {line.partition(": ")[0] for line in promised}
        for path in sorted(self.exports, key=lambda one: (one not in old,
                                                          len(one), one)):
            public_names.setdefault(self.definition(self.exports[path]), path)

    def item(self, identifier: int) -> Json:
        """One of this crate's items, or None."""
        return self.description["index"].get(str(identifier))

    def definition(self, identifier: int) -> str:
        """Where an item of any crate is defined."""
        return "::".join(self.description["paths"][str(identifier)]["path"])

    def name_of(self, identifier: int) -> str:
        """An item's public path. Other people's modules are left out."""
        definition = self.definition(identifier)
        if definition in self.public_names:
            return self.public_names[definition]
        crate, *modules, name = definition.split("::")
        if crate not in STANDARD_CRATES:
            return f"{crate}::{name}"
        if name in ("Error", "Result") and modules[0] in ("fmt", "io"):
            return f"{modules[0]}::{name}"
        return name

    def exports_of(self, module: Json, path: str) -> Iterator[tuple[str, int]]:
        """Everything that can be reached through a module."""
        for identifier in module["inner"]["module"]["items"]:
            kind, inner = tagged(self.item(identifier)["inner"])
            if kind != "use":
                name = self.item(identifier)["name"]
            elif inner["is_glob"]:
                yield from self.exports_of(self.item(inner["id"]), path)
                continue
            else:
                name = inner["name"]
                identifier = inner["id"]
            yield f"{path}::{name}", identifier
            item = self.item(identifier)
            if item and "module" in item["inner"]:
                yield from self.exports_of(item, f"{path}::{name}")


def promises(crate: Crate) -> set[str]:
    """All that users of a crate may rely on."""
    lines: set[str] = set()
    for path, identifier in crate.exports.items():
        name = crate.name_of(identifier)
        if name != path:
            lines.add(f"{path}: is {name}")
        else:
            speller = Speller(crate.name_of)
            lines.update(of_item(crate, speller, path, crate.item(identifier)))
    return lines


def of_item(crate: Crate, speller: Speller, path: str,
            item: Json) -> Iterator[str]:
    """The promises of an item of a module, a trait or an impl."""
    kind, inner = tagged(item["inner"])
    match kind:
        case "module":
            yield f"{path}: mod"
        case "function":
            yield f"{path}: {speller.function(inner)}"
            if inner["header"]["is_const"]:
                yield f"{path}: callable in constants"
        case "constant" | "assoc_const":
            yield f"{path}: const {speller.type(inner['type'])}"
        case "static":
            yield f"{path}: static {speller.type(inner['type'])}"
        case "type_alias":
            parameters = speller.parameters(inner["generics"])
            yield f"{path}: type{parameters} = {speller.type(inner['type'])}"
        case "assoc_type":
            yield f"{path}: type {speller.bounds(inner['bounds'])}".rstrip()
        case "struct" | "enum":
            yield from of_type(crate, path, item)
        case "trait":
            yield from of_trait(crate, path, inner)
        case _:
            raise ValueError(f"{path} is a {kind}, which is not known here")


def is_exhaustive(item: Json) -> bool:
    """Whether it lacks `#[non_exhaustive]`."""
    return not any(attribute in ("non_exhaustive", "#[non_exhaustive]")
                   for attribute in item["attrs"])


def of_type(crate: Crate, path: str, item: Json) -> Iterator[str]:
    """The promises of a struct or an enum."""
    kind, inner = tagged(item["inner"])
    speller = Speller(crate.name_of)
    parameters = speller.parameters(inner["generics"])
    yield f"{path}: {kind}{parameters}{speller.conditions(inner['generics'])}"
    if kind == "struct":
        yield from of_fields(crate, path, item)
    else:
        yield from of_variants(crate, path, item)
    for identifier in inner["impls"]:
        yield from of_impl(crate, path, crate.item(identifier))


def of_variants(crate: Crate, path: str, item: Json) -> Iterator[str]:
    """The promises about an enum's variants."""
    inner = item["inner"]["enum"]
    variants = [crate.item(identifier) for identifier in inner["variants"]]
    if is_exhaustive(item) and not inner["has_stripped_variants"]:
        names = sorted(variant["name"] for variant in variants)
        yield f"{path}: has only the variants {', '.join(names)}"
    can_be_cast = all(variant["inner"]["variant"]["kind"] == "plain"
                      for variant in variants)
    number = 0
    for variant in variants:
        variant_path = f"{path}::{variant['name']}"
        yield f"{variant_path}: variant"
        yield from of_fields(crate, variant_path, variant)
        if discriminant := variant["inner"]["variant"]["discriminant"]:
            number = int(discriminant["value"])
        if can_be_cast:
            yield f"{variant_path}: casts to {number}"
        number += 1


def of_fields(crate: Crate, path: str, item: Json) -> Iterator[str]:
    """The promises about the fields of a struct or a variant."""
    shape, content = tagged(tagged(item["inner"])[1]["kind"])
    if content is None:
        identifiers = []
        has_private = False
    elif shape == "tuple":
        identifiers = [one for one in content if one is not None]
        has_private = None in content
    else:
        identifiers = content["fields"]
        has_private = content["has_stripped_fields"]
    fields = [crate.item(identifier) for identifier in identifiers]
    speller = Speller(crate.name_of)
    for field in fields:
        field_type = speller.type(field["inner"]["struct_field"])
        yield f"{path}.{field['name']}: {field_type}"
    if is_exhaustive(item) and not has_private:
        names = ", ".join(sorted(field["name"] for field in fields))
        if content is None:
            yield f"{path}: has no fields"
        else:
            yield f"{path}: has only the fields {names}".rstrip()


def of_impl(crate: Crate, path: str, item: Json) -> Iterator[str]:
    """The promises of one `impl`, written, derived or automatic."""
    inner = item["inner"]["impl"]
    if inner["blanket_impl"] or inner["is_negative"]:
        return
    owner = Speller(crate.name_of).type(inner["for"])
    speller = Speller(crate.name_of, owner)
    conditions = speller.conditions(inner["generics"])
    members = [crate.item(identifier) for identifier in inner["items"]]
    if inner["trait"] is None:
        for member in members:
            member_path = f"{path}::{member['name']}"
            for line in of_item(crate, speller, member_path, member):
                yield f"{line}, in an impl{conditions}" if conditions else line
        return
    trait = speller.path(inner["trait"])
    is_automatic = inner["is_synthetic"]
    if trait in UNSTABLE_TRAITS or (is_automatic and trait not in AUTO_TRAITS):
        return
    implementer = "" if owner == path else f" for {owner}"
    heading = f"{path}: impl {trait}{implementer}{conditions}"
    yield heading
    for member in members:
        if associated := member["inner"].get("assoc_type"):
            value = speller.type(associated["type"])
            yield f"{heading} has {member['name']} = {value}"


def of_trait(crate: Crate, path: str, inner: Json) -> Iterator[str]:
    """The promises of a trait, to its callers and to its implementers."""
    speller = Speller(crate.name_of)
    generics = inner["generics"]
    yield f"{path}: trait"
    yield (f"{path}: extends{speller.parameters(generics)}"
           f" [{speller.bounds(inner['bounds'])}]"
           f"{speller.conditions(generics)}")
    if inner["is_dyn_compatible"]:
        yield f"{path}: usable as dyn"
    for identifier in inner["items"]:
        member = crate.item(identifier)
        member_path = f"{path}::{member['name']}"
        yield from of_item(crate, speller, member_path, member)
        kind, content = tagged(member["inner"])
        default = {"function": "has_body", "assoc_const": "value",
                   "assoc_type": "type"}[kind]
        if not content[default]:
            yield member_path + REQUIRED
    for identifier in inner["implementations"]:
        yield from of_impl(crate, path, crate.item(identifier))
