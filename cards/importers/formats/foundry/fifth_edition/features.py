"""The items of an actor of Foundry's fifth-edition system, as the traits, actions, spells and gear of its card."""

import re
from contextlib import suppress

from cards.base.advice import advice
from cards.base.names import quoted
from cards.importers.creatures import Feature, feature_text, joined, phrase, with_detail
from cards.importers.formats.foundry.fifth_edition.activities import Activity
from cards.importers.formats.foundry.fifth_edition.figures import ActorFigures, UnknownFigure, codes_in, game
from cards.importers.formats.foundry.fifth_edition.fill_ins import ItemTags, damage_words
from cards.importers.formats.foundry.tables import FoundryText
from cards.importers.records import JsonObject, strings_in
from cards.importers.secrets.keys import secret_mark
from cards.importers.secrets.marks import note_gm_text
from cards.importers.text.markup import StyledText, anchor_of, from_styled, paragraphs, plain
from cards.load.gm_labels import is_gm_label

# What shows, in any language, that a text gives a figure itself.
_BONUS = re.compile(r": ?[-+−] ?[0-9]")
_DIFFICULTY = re.compile(r"\b[A-ZÄ]{2}:? ?[0-9]")
_DICE = re.compile(r"[0-9][dDwW][0-9]")
_EMBEDDED_PAGE = re.compile(r"(?:<h[1-6][^<>]*>[^<>]*</h[1-6]>\s*)?<p>@Embed\[[^\[\]]*\]</p>")
_RUNS_ON = re.compile(r"(?<=[.!?*])\n\n(?!\*\*|# |[0-9]+\. )")
_SECRET_BLOCK = 'class="secret"'
_TIGHT_LABEL = re.compile(r"(?<=:</em>)(?=<)")
_UNFILLED = re.compile(r"\[\[/(?:attack|damage|save)")


def is_unidentified(system: JsonObject) -> bool:
    """Say whether the players do not know yet what an item is."""
    return system.value("identified") in (False, "false") or system.text("identification.status") == "unidentified"


class ActorFeatures:
    """An actor's features by group, the names of its gear, and what only the game master may read."""

    def __init__(self, actor: ActorFigures, text: FoundryText) -> None:
        self._actor, self._text, self._report = actor, text, text.source.report
        self.groups: dict[str, list[Feature]] = {}
        self.gear: list[str] = []
        self.secrets: list[str] = []
        self.are_secret = any(map(self._hides_its_attack, actor.items))
        if self.are_secret:
            cause = "This creature's attacks are in secret blocks, so its whole card is the game master's."
            remedy = advice(
                'Build with "--edition gm", or delete "secret: true" to show it to players.',
                "To show it to players, untick “Secret”.",
            )
            self._report.note(actor.actor.place, f"{cause} {remedy}")
        spells = []
        for item in actor.items:
            system, name, type = item.record("system", "data"), item.words("name"), item.text("type")
            label = secret_mark(item) or (name if is_gm_label(name) else "")
            if is_unidentified(system):
                label = "unidentified"
            if label:
                note_gm_text(label, item.place, self._report)
                public, secret = self._texts(system.text("description.value"), ItemTags(item, actor))
                self.secrets.append(feature_text(Feature(name, paragraphs(public, secret))))
            elif type == "spell":
                spells.append(item)
            elif type in game()["features"] and (type == "weapon" or not actor.level):
                self._add_feature(item)
            elif type in game()["gear"]:
                self.gear.append(with_detail(name, "" if system.text("quantity") == "1" else system.text("quantity")))
                self._leave_text_out(item)
            self.secrets += text.gm_notes(item)
            self._report.omitted += [system.text("description.chat"), system.text("unidentified.description")]
        self._add_spells(spells)
        self._add_legendary_uses()
        self._add_biography()

    def _texts(self, html: str, tags: ItemTags) -> tuple[str, str]:
        return self._text.public_and_secret(tags.filled(html), tags.item.place)

    def _hides_its_attack(self, item: JsonObject) -> bool:
        """Older monsters keep their stat block in secret blocks, and leave players a line such as "It attacks."."""
        html = item.text("system.description.value", "data.description.value")
        if item.text("type") != "weapon" or _SECRET_BLOCK not in html or self._actor.level:
            return False
        public, secret = self._texts(html, ItemTags(item, self._actor))
        return bool(_BONUS.search(plain(secret))) and not _BONUS.search(plain(public))

    def _add_feature(self, item: JsonObject) -> None:
        tags = ItemTags(item, self._actor)
        name, system = item.words("name"), item.record("system", "data")
        html = _TIGHT_LABEL.sub(" ", system.text("description.value"))
        if self.are_secret:
            html = html.replace(_SECRET_BLOCK, "")
        filled = tags.filled(html)
        public, secret = self._text.public_and_secret(filled, item.place)
        missing = "" if _UNFILLED.search(filled) else self._figures_missing(plain(public), tags)
        public = paragraphs(missing, public)
        if "\n\n-" not in public and "\n\n|" not in public:
            public = _RUNS_ON.sub(" ", public)  # so that each paragraph of the card opens with a name
        name = with_detail(name, "" if "(" in name else self._limits(tags))
        if secret:
            self.secrets.append(feature_text(Feature(name, secret)))
        if secret and not public:
            return
        activations = (each.setting("activation").text("type") for each in tags.activities)
        groups = (str(game()["activations"][key]) for key in activations if key in game()["activations"])
        group = next(groups, "actions" if item.text("type") == "weapon" else "traits")
        if "trait" in codes_in(system.value("properties")):
            group = "traits"
        if opened := game()["introductions"].get(item.words("name").lower()):
            self.groups.setdefault(str(opened), []).insert(0, Feature("", public))
        else:
            self.groups.setdefault(group, []).append(Feature(name, public))

    def _figures_missing(self, words: str, tags: ItemTags) -> str:
        """Return the attacks, saves and damage of which a feature's own words say nothing."""
        sentences = []
        has_dice = bool(_DICE.search(words))
        for activity in tags.activities:
            try:
                if activity.type == "attack":
                    sentences += _attack_in_words(activity, words)
                elif activity.type == "save" and not (_DIFFICULTY.search(words) or phrase("save").strip() in words):
                    damage = "" if has_dice else _damage_in_words(activity)
                    sentences.append(joined([phrase("saving throw", activity.save()), damage], ": "))
                elif activity.type == "damage" and not (has_dice or words):
                    sentences.append(_damage_in_words(activity))
            except UnknownFigure:
                cause = f"The figures of {quoted(tags.item.words('name'))} cannot all be worked out from the file."
                self._report.warning(tags.item.place, f"{cause} Type them in the pack.")
        html = " ".join(f"{sentence.removesuffix('.')}." for sentence in sentences if sentence)
        return self._texts(html, tags)[0] if html else ""

    def _limits(self, tags: ItemTags) -> str:
        """Return what a stat block says in brackets after a name: "Recharge 5–6", "3/Day", "Costs 2 Actions"."""
        system = tags.item.record("system", "data")
        limits = [_uses(system, self._actor)]
        spent = [system.text("consume.target")]
        for activity in tags.activities[:1]:
            limits.append(_uses(activity.record, self._actor) if activity.type != "cast" else "")
            spent += [target.text("target") for target in activity.record.records("consumption.targets")]
            activation = activity.setting("activation")
            if activation.text("type") == "legendary" and (activation.number("value", "cost") or 1) > 1:
                limits.append(phrase("cost", activation.text("value", "cost")))
        for resource, period in game()["resources"].items():
            most = self._actor.system.text(resource.removesuffix("value") + "max")
            if resource in spent and most and not limits[0]:
                limits.append(str(game()["periods"][period]).replace("$", most))
        return joined(limits)

    def _add_spells(self, spells: list[JsonObject]) -> None:
        """List by level the spells that no feature names. A list that a feature gives says more, such as its slots."""
        said = " ".join(plain(feature.text) for group in self.groups.values() for feature in group)
        said = anchor_of(said)
        by_use: dict[tuple[int, str], dict[str, None]] = {}
        for spell in spells:
            self._leave_text_out(spell)
            name = spell.words("name")
            if anchor_of(name) not in said:
                link = from_styled([StyledText(name, anchor=anchor_of(name))])
                by_use.setdefault(self._use_of(spell.record("system", "data")), {})[link] = None
        features = [Feature(f"{label}:", joined(names)) for (_, label), names in sorted(by_use.items())]
        if features and not _DIFFICULTY.search(said):
            with suppress(UnknownFigure):  # it has no ability to cast with
                features.insert(0, Feature("", phrase("spell save", self._actor.value("attributes.spelldc"))))
        self.groups["spells"] = features

    def _use_of(self, spell: JsonObject) -> tuple[int, str]:
        """Return a spell's place in the list, and the label of its line."""
        level = spell.number("level") or 0
        if uses := _uses(spell, self._actor):
            return -1, uses
        if spell.text("method", "preparation.mode") == "atwill":
            return -2, phrase("at will")
        slots = self._actor.system.text(*(f"spells.spell{level}.{key}" for key in ("override", "max", "value")))
        if not level:
            return 0, phrase("cantrips")
        return level, with_detail(phrase("level", level), phrase("slots", slots) if slots not in ("", "0") else "")

    def _leave_text_out(self, item: JsonObject) -> None:
        if self._actor.level or not item.text("system.description.value", "data.description.value"):
            return
        self._report.omitted += strings_in(item)
        message = "A creature's spells and gear are given by name only. For their cards, import them as items."
        self._report.note(self._actor.actor.place, message)

    def _add_legendary_uses(self) -> None:
        features = self.groups.get("legendary actions")
        uses = self._actor.system.number("resources.legact.max")
        if features and uses and features[0].name:
            features.insert(0, Feature("", phrase("legendary", uses)))

    def _add_biography(self) -> None:
        """Where an actor has a public biography, the other is the private one."""
        actor = self._actor.actor
        biography = self._actor.system.record("details.biography")
        tags = ItemTags(actor, self._actor)
        html, embedded = _EMBEDDED_PAGE.subn("", biography.text("public", "value"))
        if embedded:
            self._report.warning(
                actor.place, "The biography shows a page of a journal, which is left out. Import that too."
            )
        public, secret = self._texts(html, tags)
        if biography.text("public") and biography.text("value"):
            secret = paragraphs(secret, *self._texts(biography.text("value"), tags))
        self.groups["description"] = [Feature("", public)]
        self.secrets += [secret, *self._text.gm_notes(actor)]


def _attack_in_words(activity: Activity, said: str) -> list[str]:
    """Return the sentences of an attack that are not `said` already."""
    if _BONUS.search(said) or phrase("to hit") in said or phrase("attack 2024") in said:
        return []
    if _DICE.search(said) and activity.to_hit() in said:
        return []
    parts = activity.damage_parts()
    if not parts or ("d" in parts[0][0] and parts[0][0].split()[0] in said):
        return [activity.attack(is_extended=True)]
    hit = damage_words(activity, parts, {"extended"})
    if "ver" in activity.properties:
        (two_handed,) = activity.damage(activity.damage_parts(is_two_handed=True)[:1], has_average=True) or [""]
        hit += f", {phrase('or')} {phrase('two hands', two_handed)}" if two_handed else ""
    return [activity.attack(is_extended=True), hit]


def _damage_in_words(activity: Activity) -> str:
    parts = activity.damage_parts()
    return damage_words(activity, parts, {"long", "average"}) if parts else ""


def _uses(holder: JsonObject, actor: ActorFigures) -> str:
    """Return how often an item or an activity can be used."""
    recovery = next(iter(holder.records("uses.recovery")), JsonObject())
    period = recovery.text("period") or holder.text("uses.per")
    recharge = recovery.text("formula") if period == "recharge" else holder.text("recharge.value")
    if recharge not in ("", "0"):
        return phrase("recharge 6") if recharge == "6" else phrase("recharge", recharge)
    most = holder.text("uses.max")
    if most in ("", "0") or period not in game()["periods"]:
        return ""
    with suppress(UnknownFigure):  # a formula that cannot be worked out is shown
        most = str(actor.number(most))
    return str(game()["periods"][period]).replace("$", most)
