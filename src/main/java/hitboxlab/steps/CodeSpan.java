package hitboxlab.steps;

import java.util.List;

/** A stretch of a listing's lines as they are shown. Lines count from 1, and columns from 0. */
public record CodeSpan(int line, int column, int lastLine, int endColumn) {
    /** From offsets into the text that the listing was read from. */
    public static CodeSpan of(String source, int start, int end) {
        List<String> toStart = shownUpTo(source, start);
        List<String> toEnd = shownUpTo(source, end);
        return new CodeSpan(toStart.size(), lastColumn(toStart), toEnd.size(), lastColumn(toEnd));
    }

    /** A listing shows a tab as four spaces. The added space stands for the place, so that its line is never lost. */
    private static List<String> shownUpTo(String source, int offset) {
        return (source.substring(0, offset).replace("\t", "    ") + " ").lines().toList();
    }

    private static int lastColumn(List<String> lines) {
        return lines.get(lines.size() - 1).length() - 1;
    }

    public boolean contains(CodeSpan inner) {
        return (line < inner.line || (line == inner.line && column <= inner.column))
                && (inner.lastLine < lastLine || (inner.lastLine == lastLine && inner.endColumn <= endColumn));
    }

    public boolean covers(int number) {
        return line <= number && number <= lastLine;
    }

    /** Where it starts in one of the lines that it covers. */
    public int startIn(int number, String code) {
        return number == line
                ? Math.min(column, code.length())
                : code.length() - code.stripLeading().length();
    }

    public int endIn(int number, String code) {
        return Math.max(startIn(number, code), number == lastLine ? Math.min(endColumn, code.length()) : code.length());
    }
}
