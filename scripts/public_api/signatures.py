"""Writes rustdoc's types and signatures as Rust, in a form that does not depend on where an item is defined."""

from collections.abc import Iterable

from .rustdoc import Api, Crate, Json

# It marks a type of the workspace that has no public path.
UNNAMED = "(unnamed)"


def enclosed(start: str, parts: Iterable[str], end: str = "") -> str:
    """The parts between two marks, or nothing if there are none."""
    text = ", ".join(parts)
    return start + text + end if text else ""


class Writer:
    def __init__(self, api: Api, crate: Crate, own_type: Json = None) -> None:
        self.api, self.crate, self.own_type = api, crate, own_type

    def path(self, path: Json) -> str:
        key = self.crate.key(path["id"])
        if key in self.api.names:
            name = self.api.names[key]
        elif key[1] in self.api.crates:
            name = UNNAMED + key[-1]
        else:
            # The standard library moves its items among private modules, so only the last name is kept.
            name = f"{'std' if key[1] in ('core', 'alloc') else key[1]}::{key[-1]}"
        return name + self.arguments(path["args"])

    def arguments(self, arguments: Json) -> str:
        match arguments:
            case None:
                return ""
            case {"parenthesized": call}:
                return f"({', '.join(map(self.type, call['inputs']))}){self.result(call)}"
            case {"angle_bracketed": {"args": given, "constraints": constraints}}:
                # An elided lifetime may be written or left out.
                terms = [self.term(each) for each in given if each != {"lifetime": "'_"}]
                return enclosed("<", [*terms, *map(self.constraint, constraints)], ">")
        raise NotImplementedError(arguments)

    def constraint(self, constraint: Json) -> str:
        if "equality" in constraint["binding"]:
            return f"{constraint['name']} = {self.term(constraint['binding']['equality'])}"
        return f"{constraint['name']}: {self.bounds(constraint['binding']['constraint'])}"

    def term(self, term: Json) -> str:
        match term:
            case {"type": inner}:
                return self.type(inner)
            case {"lifetime": text} | {"param": text} | {"const": {"expr": text}} | {"constant": {"expr": text}}:
                return str(text)
        raise NotImplementedError(term)

    def bound(self, bound: Json) -> str:
        match bound:
            case {"trait_bound": {"trait": trait, "modifier": modifier}}:
                return ("?" if modifier == "maybe" else "") + self.path(trait)
            case {"outlives": lifetime}:
                return str(lifetime)
            case {"use": captured}:
                return f"use<{', '.join(map(self.term, captured))}>"
        raise NotImplementedError(bound)

    def bounds(self, bounds: Json) -> str:
        return " + ".join(sorted(map(self.bound, bounds)))

    def type(self, given: Json) -> str:
        match given:
            case {"generic": "Self"} if self.own_type:
                return self.type(self.own_type)
            case {"generic": name} | {"primitive": name}:
                return str(name)
            case {"resolved_path": path}:
                return self.path(path)
            case {"tuple": parts}:
                return f"({', '.join(map(self.type, parts))})"
            case {"slice": inner}:
                return f"[{self.type(inner)}]"
            case {"array": {"type": inner, "len": length}}:
                return f"[{self.type(inner)}; {length}]"
            case {"borrowed_ref": {"lifetime": lifetime, "is_mutable": is_mutable, "type": inner}}:
                lifetime = "" if lifetime in (None, "'_") else f"{lifetime} "
                return f"&{lifetime}{'mut ' * is_mutable}{self.type(inner)}"
            case {"impl_trait": bounds}:
                return f"impl {self.bounds(bounds)}"
            case {"dyn_trait": {"traits": traits, "lifetime": lifetime}}:
                names = sorted(self.path(each["trait"]) for each in traits)
                return f"dyn {' + '.join(filter(None, [*names, lifetime]))}"
            case {"function_pointer": {"sig": signature}}:
                return f"fn{self.signature(signature)}"
            case {"qualified_path": {"name": name, "self_type": owner}}:
                return f"{self.type(owner)}::{name}"
        raise NotImplementedError(given)

    def result(self, signature: Json) -> str:
        return f" -> {self.type(signature['output'])}" if signature["output"] else ""

    def signature(self, signature: Json) -> str:
        """The names of arguments are left out, since no caller can depend on them."""
        inputs = ("self: " * (name == "self") + self.type(given) for name, given in signature["inputs"])
        return f"({', '.join(inputs)}){self.result(signature)}"

    def generics(self, generics: Json) -> tuple[str, str]:
        """The parameters, and a `where` clause that has all their bounds."""
        names, clauses = [], []
        for parameter in generics["params"]:
            name = parameter["name"]
            match parameter["kind"]:
                case {"type": {"is_synthetic": True}}:
                    continue
                case {"type": {"bounds": bounds, "default": default}}:
                    clauses += [f"{name}: {self.bound(bound)}" for bound in bounds]
                    name += f" = {self.type(default)}" if default else ""
                case {"const": {"type": inner}}:
                    name = f"const {name}: {self.type(inner)}"
                case {"lifetime": {"outlives": others}}:
                    clauses += [f"{name}: {other}" for other in others]
            names.append(name)
        for predicate in generics["where_predicates"]:
            match predicate:
                case {"bound_predicate": {"type": inner, "bounds": bounds}}:
                    clauses += [f"{self.type(inner)}: {self.bound(bound)}" for bound in bounds]
                case {"lifetime_predicate": {"lifetime": name, "outlives": others}}:
                    clauses += [f"{name}: {other}" for other in others]
                case _:
                    raise NotImplementedError(predicate)
        return enclosed("<", names, ">"), enclosed(" where ", sorted(clauses))
