package hitboxlab.lesson.practice;

import hitboxlab.files.KeyLine;
import hitboxlab.files.TextParser;
import hitboxlab.text.BadInput;
import hitboxlab.text.Decimals;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A finished practice set with the learner's name, as a small text file. Nothing in it proves who made it. */
public record Result(String name, long set, Score score, String date) {
    public static final String ENDING = "result";

    private static final int FORMAT = 1;
    private static final int LONGEST_NAME = 80;
    private static final Pattern OWN_LINE = Pattern.compile("(?im)^\\h{0,9}questions\\h{0,9}=");

    public static Result of(String name, Practice practice, LocalDate today) {
        return new Result(
                BadInput.quote(name.replaceAll("\\R", " ").strip(), LONGEST_NAME),
                practice.seed(),
                practice.score(),
                today.toString());
    }

    public static boolean isOne(String fileName, String text) {
        return fileName.toLowerCase(Locale.ROOT).endsWith("." + ENDING)
                || OWN_LINE.matcher(text).find();
    }

    public String text() {
        return String.join(
                "\n",
                "format = " + FORMAT,
                "name = " + name,
                "date = " + date,
                "set = " + set,
                "questions = " + score.outOf(),
                "answered = " + score.answered(),
                "right = " + score.right(),
                "mistakes = " + score.mistakesText(),
                "");
    }

    public static Result parse(String text) throws BadInput {
        List<KeyLine> lines = KeyLine.allIn(text.replace('\u00a0', ' '), KeyLine.EQUALS);
        long format = read(lines, "format", Practice::parseSeed);
        if (format != FORMAT) {
            throw new BadInput("error.result.format", format, FORMAT);
        }
        int questions = read(lines, "questions", value -> Decimals.parseWhole(value, 1, Integer.MAX_VALUE));
        int answered = read(lines, "answered", value -> Decimals.parseWhole(value, 0, questions));
        int right = read(lines, "right", value -> Decimals.parseWhole(value, 0, answered));
        return new Result(
                read(lines, "name", value -> value),
                read(lines, "set", Practice::parseSeed),
                new Score(right, answered, questions, questions, read(lines, "mistakes", Score::parseMistakes)),
                read(lines, "date", value -> value));
    }

    private static <T> T read(List<KeyLine> lines, String key, TextParser<T> parser) throws BadInput {
        List<KeyLine> found = KeyLine.withKey(lines, key);
        if (found.isEmpty()) {
            throw new BadInput("error.result.missing", key);
        }
        return found.get(0).read(parser);
    }
}
