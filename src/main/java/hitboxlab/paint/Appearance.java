package hitboxlab.paint;

import hitboxlab.text.Translator;

/** All that a painter needs besides its subject. */
public record Appearance(Palette colors, Fonts fonts, Translator words) {}
