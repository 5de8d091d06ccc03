"""Writes the types and signatures of rustdoc's JSON as Rust does."""

from collections.abc import Callable, Iterable
from typing import Any

Json = Any


def tagged(value: Json) -> tuple[str, Json]:
    """The variant and the content of one of rustdoc's enums."""
    if isinstance(value, str):
        return value, None
    [(variant, content)] = value.items()
    return variant, content


def angled(parts: Iterable[str]) -> str:
    """`<a, b>`, or nothing if there are no parts."""
    text = ", ".join(parts)
    return f"<{text}>" if text else ""


class Speller:
    """Spells types. `Self` is written out, and parameters have no names."""

    def __init__(self, name_of: Callable[[int], str], owner: str = "Self"):
        self.name_of = name_of
        self.owner = owner

    def type(self, value: Json) -> str:
        """Any type."""
        match tagged(value):
            case "generic", "Self":
                return self.owner
            case ("generic" | "primitive", name):
                return str(name)
            case "resolved_path", path:
                return self.path(path)
            case "tuple", parts:
                return f"({self.types(parts)})"
            case "slice", element:
                return f"[{self.type(element)}]"
            case "array", array:
                return f"[{self.type(array['type'])}; {array['len']}]"
            case "borrowed_ref", reference:
                lifetime = reference["lifetime"]
                start = f"&{lifetime} " if lifetime else "&"
                mutable = "mut " if reference["is_mutable"] else ""
                return start + mutable + self.type(reference["type"])
            case "impl_trait", bounds:
                return f"impl {self.bounds(bounds)}"
            case "dyn_trait", dynamic:
                parts = [self.path(one["trait"]) for one in dynamic["traits"]]
                parts += filter(None, [dynamic["lifetime"]])
                return f"dyn {' + '.join(parts)}"
            case "function_pointer", pointer:
                return f"fn{self.signature(pointer['sig'])}"
            case "qualified_path", path:
                return f"{self.type(path['self_type'])}::{path['name']}"
        raise ValueError(f"a kind of type that is not known here: {value}")

    def types(self, values: Iterable[Json]) -> str:
        """Types with commas between them."""
        return ", ".join(map(self.type, values))

    def path(self, path: Json) -> str:
        """A named type or trait, with its arguments."""
        name = self.name_of(path["id"])
        if not path["args"]:
            return name
        variant, arguments = tagged(path["args"])
        if variant == "parenthesized":
            inputs = self.types(arguments["inputs"])
            return f"{name}({inputs}){self.output(arguments['output'])}"
        parts = [self.argument(one) for one in arguments["args"]]
        parts += [self.constraint(one) for one in arguments["constraints"]]
        return name + angled(parts)

    def argument(self, argument: Json) -> str:
        """A lifetime, a type or a constant between angle brackets."""
        match tagged(argument):
            case "type", value:
                return self.type(value)
            case "const", constant:
                return str(constant["expr"])
            case _, lifetime:
                return str(lifetime)
        raise ValueError(argument)

    def constraint(self, constraint: Json) -> str:
        """`Item = T`, or `Item: Trait`."""
        variant, content = tagged(constraint["binding"])
        if variant == "equality":
            return f"{constraint['name']} = {self.type(content['type'])}"
        return f"{constraint['name']}: {self.bounds(content)}"

    def bounds(self, bounds: Iterable[Json]) -> str:
        """`A + B`, in the order of the alphabet."""
        parts = []
        for variant, bound in map(tagged, bounds):
            if variant == "trait_bound":
                maybe = "?" if bound["modifier"] == "maybe" else ""
                parts.append(maybe + self.path(bound["trait"]))
            elif variant == "use":
                parts.append("use" + angled(tagged(one)[1] for one in bound))
            else:
                parts.append(bound)
        return " + ".join(sorted(parts))

    def parameters(self, generics: Json) -> str:
        """`<'a, T>`, without the bounds."""
        return angled(one["name"] for one in generics["params"]
                      if not one["name"].startswith("impl "))

    def conditions(self, generics: Json) -> str:
        """All bounds as a `where` clause, wherever they were written."""
        bounded = []
        for parameter in generics["params"]:
            variant, kind = tagged(parameter["kind"])
            if variant == "type" and not kind["is_synthetic"]:
                bounded.append((parameter["name"], kind["bounds"]))
        for variant, predicate in map(tagged, generics["where_predicates"]):
            if variant == "bound_predicate":
                subject = self.type(predicate["type"])
                bounded.append((subject, predicate["bounds"]))
        parts = sorted(f"{subject}: {self.bounds(bounds)}"
                       for subject, bounds in bounded if bounds)
        return f" where {', '.join(parts)}" if parts else ""

    def output(self, value: Json) -> str:
        """` -> T`, or nothing."""
        return f" -> {self.type(value)}" if value else ""

    def signature(self, signature: Json) -> str:
        """`(self: &A, B) -> C`."""
        inputs = [("self: " if name == "self" else "") + self.type(value)
                  for name, value in signature["inputs"]]
        return f"({', '.join(inputs)}){self.output(signature['output'])}"

    def function(self, function: Json) -> str:
        """All of a function but its name and its body."""
        header = function["header"]
        words = [word for word in ("async", "unsafe") if header[f"is_{word}"]]
        return (" ".join([*words, "fn"])
                + self.parameters(function["generics"])
                + self.signature(function["sig"])
                + self.conditions(function["generics"]))
