package hitboxlab.files;

import hitboxlab.geometry.Rect;
import hitboxlab.text.BadInput;
import hitboxlab.text.Decimals;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Picks rectangles out of what a debugger, a console or the source shows, a line at a time. */
public final class PasteScanner {
    private static final String TERMINAL_COLORS = "\\e\\[[\\d;]{0,20}m";
    private static final String NUMBER = "[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?";
    private static final Pattern TOKEN = Pattern.compile(
            "(?<name>[\\p{L}_$@][\\p{L}\\w$@.]*+)(?:[\"'\\]]?[ \t]*+(?:=>|[=:])[ \t]*+[\"']?(?<value>" + NUMBER
                    + ")(?:px|[fFdDlLm])?)?" + "|(?<number>" + NUMBER + ")(?:px|[fFdDlLm]\\b)?|(?<mark>[\\]})>:=|])");
    private static final Pattern LOG_PREFIX = Pattern.compile(
            "\\b(\\d{4}[-/])?\\d\\d[-/]\\d\\d[ T]\\d\\d:\\d\\d\\S{0,20}|\\b\\d{4}[-/]\\d\\d[-/]\\d\\d|\\b\\d\\d?:\\d\\d:\\d\\d([.,]\\d{1,9})?"
                    + "|\\.(js|ts|java|kt|py|cs|gd|lua|cpp|html):\\d{1,9}(:\\d{1,9})?|^\\d{11,19}\\b|#\\d{1,9}\\b|\\b0x\\p{XDigit}{1,16}|[\\w\\]]\\[\\d{1,9}\\]");
    private static final Pattern COMMA_NUMBER = Pattern.compile("(?<![\\d,.])(\\d++),(\\d++)(?![.\\d]|,\\d)");
    private static final Pattern COMMAS_OF_BOTH_KINDS = Pattern.compile(
            "(?<![\\d,.])\\d++,\\d++ ++-?\\d|\\d ++-?\\d++,\\d++(?![,.\\d])|[=:] ?-?\\d++,\\d++(?![,.]?\\d|, ?-?\\d)");

    private static final Pattern FIELD_THEN_DIGIT = Pattern.compile("(.*\\.)?(?<word>[A-Za-z]+)_?[12]?");
    private static final Pattern OWNER_THEN_FIELD =
            Pattern.compile("(.*\\.|\\w*?[a-z\\d](?=[XYWH]$|Width$|Height$)|\\w+_)(?<word>[A-Za-z]+[12]?)");
    private static final Pattern MORE_NUMBERS = Pattern.compile("[\\s,;]*+[-+.]?\\d");
    private static final Pattern ARITHMETIC = Pattern.compile(" *+[-+*/] *+[\\w(]");
    private static final Pattern OTHER_VECTOR =
            Pattern.compile("(?i)vel(ocity)?|speed|scale|acceleration|direction|anchor|pivot");
    private static final int LONGEST_NAME = 60;

    private final List<PastedRectangles.Found> found = new ArrayList<>();
    private final Map<String, NamedValues> open = new LinkedHashMap<>();
    private final List<BigDecimal> bare = new ArrayList<>();
    private final boolean digitsNameOwners;
    private int bareCount;
    private String lastName = "";

    private PasteScanner(String text) {
        // With w1 in the text, x2 is the second rectangle's x. Without it, x2 is a right edge.
        digitsNameOwners =
                Pattern.compile("(?i)\\b(w|width|right)_?[12]\\b").matcher(text).find();
    }

    public static String withoutComments(String text) {
        return text.replaceAll("(?m)(?<!:)//.*+|(^|\\s)#(?![\\w]).*+|/\\*[^*]{0,2000}+\\*/", " ");
    }

    static List<PastedRectangles.Found> scan(String pasted) throws BadInput {
        String text = withoutComments(Decimals.toHalfWidth(pasted).replaceAll(TERMINAL_COLORS, ""));
        PasteScanner scanner = new PasteScanner(text);
        for (String line : text.lines().toList()) {
            scanner.line(withDecimalPoints(LOG_PREFIX.matcher(line).replaceAll(" | ")));
        }
        scanner.closeNamed();
        // Left-over names matter only if a rectangle is missing: beside two whole ones, scaleX is just another field.
        if (!scanner.open.isEmpty()
                && (scanner.found.isEmpty() || (scanner.found.size() == 1 && scanner.open.containsKey("")))) {
            throw scanner.open.values().iterator().next().incomplete();
        }
        if (scanner.found.isEmpty() || !scanner.bare.isEmpty()) {
            throw new BadInput("error.paste.count", scanner.bareCount, BadInput.quote(pasted.strip()));
        }
        return scanner.found;
    }

    /** A comma is a decimal point only between semicolons or tabs. */
    private static String withDecimalPoints(String line) throws BadInput {
        List<String> cells = Stream.of(line.split("[;\t]", -1))
                .filter(cell -> cell.chars().anyMatch(Character::isDigit))
                .toList();
        if (cells.size() >= 3 && cells.stream().allMatch(cell -> cell.indexOf(',') == cell.lastIndexOf(','))) {
            return COMMA_NUMBER.matcher(line).replaceAll("$1.$2");
        } else if (COMMAS_OF_BOTH_KINDS.matcher(line).find()) {
            throw new BadInput("error.paste.ambiguous", BadInput.quote(line.strip()));
        }
        return line;
    }

    /** Bare numbers come in runs, which a word or a mark ends. */
    private void line(String line) throws BadInput {
        List<List<BigDecimal>> runs = new ArrayList<>();
        List<BigDecimal> run = new ArrayList<>();
        boolean labelled = false;
        int named = 0;
        int before = found.size();
        for (Matcher token = TOKEN.matcher(line); token.find(); ) {
            if (token.group("number") != null) {
                run.add(Decimals.parse(token.group("number")));
                continue;
            }
            end(run, labelled, runs);
            run = new ArrayList<>();
            String name = token.group("name");
            String value = token.group("value");
            labelled = false;
            if (name == null) {
                if ("]})>".contains(token.group("mark"))) {
                    flush(runs, named > 0, false);
                    closeNamed();
                }
            } else if (value == null) {
                lastName = name;
            } else if (takeNamed(name, value)) {
                if (ARITHMETIC.matcher(line).region(token.end(), line.length()).lookingAt()) {
                    throw new BadInput("error.paste.arithmetic", BadInput.quote(line.substring(token.start())));
                }
                flush(runs, true, true);
                named++;
            } else {
                // In "r1 = 10, 20, 30, 40" the name labels a run; in "type: 22" it names one value, to be skipped.
                labelled = true;
                run.add(
                        MORE_NUMBERS
                                        .matcher(line)
                                        .region(token.end(), line.length())
                                        .lookingAt()
                                ? Decimals.parse(value)
                                : BigDecimal.ZERO);
            }
        }
        end(run, labelled, runs);
        if (named >= 4) {
            closeNamed();
        }
        flush(runs, named > 0 || found.size() > before, true);
    }

    private static void end(List<BigDecimal> run, boolean labelled, List<List<BigDecimal>> runs) {
        if (run.size() > (labelled ? 1 : 0)) {
            runs.add(run);
        }
    }

    /** On a line that has a whole rectangle, a short run is a frame number or the like. */
    private void flush(List<List<BigDecimal>> runs, boolean hasRectangle, boolean lineIsOver) {
        boolean whole = runs.stream().anyMatch(run -> run.size() >= 4);
        if (!whole && !lineIsOver) {
            return;
        }
        for (List<BigDecimal> run : runs) {
            for (BigDecimal number : run.size() < 4 && (whole || hasRectangle) ? List.<BigDecimal>of() : run) {
                bareCount++;
                bare.add(number);
                if (bare.size() == 4) {
                    closeNamed();
                    found.add(new PastedRectangles.Found(
                            new Rect(bare.get(0), bare.get(1), bare.get(2), bare.get(3)), List.of()));
                    bare.clear();
                }
            }
        }
        runs.clear();
    }

    private boolean takeNamed(String name, String value) throws BadInput {
        Matcher split = (digitsNameOwners ? FIELD_THEN_DIGIT : OWNER_THEN_FIELD).matcher(name);
        boolean owned = name.length() <= LONGEST_NAME && (digitsNameOwners || Role.of(name) == null) && split.matches();
        String word = owned ? split.group("word") : name;
        String owner = owned ? name.substring(0, split.start("word")) + name.substring(split.end("word")) : "";
        Role role = Role.of(word);
        // r, b, l and t are more often a label or a color than an edge.
        if (role == null || (word.length() == 1 && !"xywh".contains(word.toLowerCase(Locale.ROOT)))) {
            return false;
        }
        if (OTHER_VECTOR.matcher(lastName).matches() && (role == Role.X || role == Role.Y)) {
            lastName = role == Role.Y ? "" : lastName;
            return false;
        }
        if (lastName.equalsIgnoreCase("size") && (role == Role.X || role == Role.Y)) {
            lastName = role == Role.Y ? "" : lastName;
            role = role.axis().pick(Role.WIDTH, Role.HEIGHT);
        }
        NamedValues earlier = open.get(owner);
        if (earlier != null && earlier.has(role)) {
            closeNamed();
            if (open.containsKey(owner) && owner.isEmpty()) {
                throw earlier.incomplete();
            }
        }
        open.computeIfAbsent(owner, key -> new NamedValues()).put(role, word, Decimals.parse(value));
        return true;
    }

    private void closeNamed() {
        open.values().removeIf(values -> values.rectangle().map(found::add).orElse(false));
    }
}
