package hitboxlab.mycode.model;

import hitboxlab.check.Unfinished;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.steps.CodePlace;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.WholeFunction;
import hitboxlab.text.Message;
import hitboxlab.text.Resources;
import hitboxlab.text.Translator;
import java.util.Comparator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Each starter is made from a built-in test, so it has that test's types and imports in every language. */
public enum Starter implements EditorTool.Start {
    EMPTY,
    BLANKS,
    CENTER,
    EDGE;

    /** The blanks are a height, a width and an edge on each axis. Each has a twin on another line to learn from. */
    private static final Pattern LEFT_OUT = Pattern.compile(
            "(bottom1 = \\S+ \\+ |right2 = \\S+ \\+ |notPastX = left1 <= |reachesY = bottom1 >= )[\\w.]+");

    /** A new learner finds this in the editor. */
    public static String sample() {
        return Resources.text("listings/first-draft.txt");
    }

    @Override
    public Message title() {
        return Message.of("function.start." + Message.slug(this));
    }

    @Override
    public String text(CodeLanguage language, Translator words) {
        String whole = WholeFunction.of(this == CENTER ? HitTest.CENTER : HitTest.EDGE, language)
                .text();
        if (this == CENTER || this == EDGE) {
            return whole;
        }
        int bodyStart = whole.lastIndexOf('\n', whole.indexOf("left1")) + 1;
        int bodyEnd = whole.indexOf('\n', whole.lastIndexOf("return "));
        String body = whole.substring(bodyStart, bodyEnd);
        String indent = body.substring(0, body.length() - body.stripLeading().length());
        String advice = this == EMPTY
                ? words.say("function.start.empty.comment", language.truth(true), fieldsIn(body))
                : words.say("function.start.blanks.comment");
        String comment = advice.lines()
                .map(line -> indent + commentMark(language) + " " + line + "\n")
                .collect(Collectors.joining());
        return whole.substring(0, bodyStart)
                + comment
                + (this == EMPTY ? indent : LEFT_OUT.matcher(body).replaceAll("$1" + Unfinished.BLANK))
                + whole.substring(bodyEnd);
    }

    @Override
    public CodePlace firstPlaceIn(String text) {
        if (this == EMPTY) {
            Matcher emptyLine = Pattern.compile("(?m)^[ \t]+$").matcher(text);
            return CodePlace.at(emptyLine.find() ? emptyLine.end() : 0);
        }
        return Unfinished.blanksIn(text).stream().findFirst().orElse(CodePlace.at(0));
    }

    private static String fieldsIn(String body) {
        return Pattern.compile("r1\\.[\\w.]+")
                .matcher(body)
                .results()
                .map(MatchResult::group)
                .distinct()
                .sorted(Comparator.comparing(String::length))
                .collect(Collectors.joining(", "));
    }

    private static String commentMark(CodeLanguage language) {
        if (language == CodeLanguage.LUA) {
            return "--";
        }
        return language.indents() ? "#" : "//";
    }
}
