package hitboxlab.lang.parse;

import hitboxlab.lang.syntax.CodeLanguage;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** This class tells a paste's language from its text. */
public final class LanguageClues {
    /** A clue has a sign in the text, how much it says, and the languages that it speaks for. */
    private record Clue(Pattern sign, int weight, Set<CodeLanguage> languages) {}

    private static final Pattern COMMENT = Pattern.compile(
            "(?m)(?<![\\w)\\]] ?)//(?! ?\\d)[^\n]*|//(?! ?[\\d(])[^\n]*|^[ \t]{0,80}(?:/?\\*|--|#(?!include|define|pragma))[^\n]*"
                    + "| (?:#|--) [^\n]*");

    /** This is a language that is known but not read. Its names are a pattern for its title and its file endings. */
    private record NotRead(String title, String names, String sign) {}

    private static final List<NotRead> NOT_READ = List.of(
            new NotRead(
                    "Go",
                    "go",
                    "(?m)^package \\w{1,80}\\r?$|\\bfunc (\\([^\n()]{1,80}\\) )?\\w{1,80}\\([^():]{0,400}\\)[^\n:>]{0,80}\\{"),
            new NotRead("Kotlin", "kotlin|kts?", "\\bfun [\\w.]{1,80}\\("),
            new NotRead("Rust", "rust|rs", "\\bfn \\w{1,80} ?[(<]|\\blet mut\\b"),
            new NotRead(
                    "Swift",
                    "swift",
                    "\\bfunc \\w{1,80} ?\\([^()]{0,400}:[^()]{0,400}\\)[^\n:]{0,80}\\{|\\bguard \\w.{0,200} else"));

    private static final List<Clue> CLUES = List.of(
            clue("\\bdef \\w|\\blambda [\\w, ]{1,200}:|\\bimport (pygame|math)\\b", 8, "py"),
            clue("\\bfunc \\w|(?m)^extends \\w|\\bRect2i?\\b|\\bvar \\w{1,80} ?:=", 8, "gd"),
            clue("\\blocal \\w|\\bthen\\b|~=|(?m)^[ \t]{0,80}end\\b(?! ?[=.])| end\\s{0,9}\\z", 8, "lua"),
            clue("\\bfunction\\b", 4, "js ts lua"),
            clue(
                    "===|!==|\\bconsole\\.|\\b(let|const) [\\w\\[{][\\w\\]}, ]{0,80}[=:;]|\\.prototype\\b|\\bconstructor\\(",
                    4,
                    "js ts"),
            clue(": ?(number|boolean|void)\\b|\\) ?: ?\\w{1,40} ?(\\{|=>)|\\(\\w{1,40}: ?\\w", 3, "ts gd py"),
            clue("=>", 2, "js ts cs"),
            clue("\\bboolean \\w|\\bimport (static )?java|\\bSystem\\.out\\b|@Override|\\brecord \\w", 6, "java pde"),
            clue("\\bPVector\\b|\\bvoid (setup|draw)\\(\\s*\\)|\\bmouse[XY]\\b", 3, "pde"),
            clue("\\bbool [\\w:]", 5, "cs c cpp"),
            clue("\\b(int|float|double|void) \\w", 5, "java pde cs c cpp"),
            clue("\\b(public|private) \\w", 2, "java pde cs ts"),
            clue("\\busing [A-Z]|\\bMath[fF]?\\.[A-Z][a-z]|\\bget ?[;{]|\\bforeach\\b", 6, "cs"),
            clue("#include|#define|\\w->\\w|\\btypedef\\b|\\bconst \\w{1,40} ?[*&]|\\bfabsf?\\(", 6, "c cpp"),
            clue("\\w::\\w|\\w ?& ?\\w{1,40} ?[,)]|\\bthis->|\\bauto \\w|\\bpublic:|<iostream>|<cmath>", 4, "cpp"),
            clue("\\.h>|\\btypedef struct\\b", 1, "c"),
            clue("\\) ?: ?\\w{1,40}\\([^\n]{1,80}\\), ?\\w", 6, "cpp"),
            clue("[(,=] ?#[0-9A-Fa-f]{6}\\b", 3, "pde"),
            clue("\\bMath\\.[a-z]", 3, "js ts java pde"),
            clue("\\bmath\\.[a-z]", 3, "py lua"),
            clue("\\b(True|False|None)\\b", 2, "py"),
            clue("\\bself\\.", 2, "py gd lua"),
            clue("\\belif\\b|(?m)^[ \t]{0,80}(if|else|for)\\b[^\n{;]{0,400}:[ \t\r]{0,9}$", 4, "py gd"),
            clue("\\b(and|or|not)\\b", 2, "py gd lua"),
            clue("\\bvar \\w", 1, "js ts java pde cs gd"),
            clue("&&|\\|\\||;", 1, "js ts java pde cs c cpp gd"),
            clue("\\) ?\\{", 3, "js ts java pde cs c cpp"));

    /** Among languages that fit equally well, the one that takes the most is preferred. */
    private static final List<CodeLanguage> PREFERRED = languages("js ts java pde cs cpp c py gd lua");

    private LanguageClues() {}

    private static Clue clue(String sign, int weight, String endings) {
        return new Clue(Pattern.compile(sign), weight, Set.copyOf(languages(endings)));
    }

    private static List<CodeLanguage> languages(String endings) {
        return Stream.of(endings.split(" "))
                .map(ending -> CodeLanguage.ofFile("." + ending).orElseThrow())
                .toList();
    }

    /** It lists the languages that fit the text best, the likeliest first. There is always one. */
    public static List<CodeLanguage> bestFor(String source) {
        String code = codeOf(source);
        Map<CodeLanguage, Integer> scores = new EnumMap<>(CodeLanguage.class);
        for (Clue clue : CLUES) {
            if (clue.sign.matcher(code).find()) {
                clue.languages.forEach(language -> scores.merge(language, clue.weight, Integer::sum));
            }
        }
        int best = scores.values().stream().max(Integer::compare).orElse(0);
        return PREFERRED.stream()
                .filter(language -> scores.getOrDefault(language, 0) == best)
                .toList();
    }

    /** It gives the name of a language that is known but not read, if the text is in one. */
    public static Optional<String> notReadIn(String source) {
        String code = codeOf(source);
        return NOT_READ.stream()
                .filter(language -> Pattern.compile(language.sign).matcher(code).find())
                .map(NotRead::title)
                .findFirst();
    }

    /** It tells the same from a file's name, or from the name of the language itself. */
    public static Optional<String> notReadNamed(String name) {
        String word = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        return NOT_READ.stream()
                .filter(language -> word.matches(language.names))
                .map(NotRead::title)
                .findFirst();
    }

    private static String codeOf(String source) {
        return COMMENT.matcher(Markup.blanked(source)).replaceAll("");
    }
}
