// Text for the Keeper is written whole and marked with `_`, where gettext's tools find it.

/** Fills in the {placeholders}. */
export const _ = (text, values = {}) => text.replace(/\{(\w+)\}/g, (placeholder, name) => values[name]);

export const POOLS = { nerve: _("Nerve"), stamina: _("Stamina"), luck: _("Luck") };
export const mood = (danger) => (danger ? _("in danger") : _("at ease"));
