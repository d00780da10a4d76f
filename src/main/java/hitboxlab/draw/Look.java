package hitboxlab.draw;

import hitboxlab.text.Translator;

/** All that a painter needs besides its subject. */
public record Look(Palette colors, Fonts fonts, Translator words) {}
