package hitboxlab.files.table;

import hitboxlab.text.Decimals;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a header's cells into the plain names of the columns: "Width 1", "寬1", "w1 (px)" and "r1.w" are all w1. */
final class ColumnNames {
    /** Only units are dropped: "x1 (center)" is another quantity, and must not be taken for x1. */
    private static final Pattern UNIT = Pattern.compile(
            "[(\\[](px|pixels?|units?|tiles?|pt|dp|mm|cm|m|像素|畫素|單位|单位|格|公分|厘米)(/[^)\\]]{1,12})?[)\\]]$");

    private static final Pattern PER_FRAME = Pattern.compile("/(f|frame|tick|幀|帧|影格)");
    private static final Pattern OWNER_FIRST = Pattern.compile("(?:r|rect|矩形)([12])\\.?([xywh])");
    /** With no id column, the first of these that the table has gives the ids. */
    private static final List<String> IDS = List.of("id", "name", "question", "題號", "题号");

    private ColumnNames() {}

    /** Another spelling stands in for a column only if the table lacks that column under its plain name. */
    static List<String> of(List<String> cells) {
        List<String> plain = cells.stream().map(ColumnNames::plain).toList();
        List<String> names = new ArrayList<>(plain);
        List<String> meanings = plain.stream().map(ColumnNames::meaning).toList();
        boolean hasMove = meanings.contains("dx") && meanings.contains("dy");
        for (int i = 0; i < names.size(); i++) {
            String meaning = meanings.get(i);
            boolean wanted = TableHeader.REQUIRED.contains(meaning) || (hasMove && TableHeader.MOVE.contains(meaning));
            if (wanted && !plain.contains(meaning)) {
                names.set(i, meaning);
            }
        }
        IDS.stream().filter(names::contains).findFirst().ifPresent(id -> names.set(names.indexOf(id), "id"));
        return List.copyOf(names);
    }

    /** The different units that the number columns are said to have. */
    static List<String> units(List<String> cells) {
        List<String> names = of(cells);
        Set<String> units = new LinkedHashSet<>();
        for (int i = 0; i < cells.size(); i++) {
            Matcher unit = UNIT.matcher(plain(cells.get(i)));
            if ((TableHeader.REQUIRED.contains(names.get(i)) || TableHeader.MOVE.contains(names.get(i)))
                    && unit.find()) {
                String per = unit.group(2);
                units.add(per == null || PER_FRAME.matcher(per).matches() ? unit.group(1) : unit.group(1) + per);
            }
        }
        return List.copyOf(units);
    }

    private static String plain(String cell) {
        return Decimals.toHalfWidth(cell)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\s\u3000\uFEFF\u200b_\"-]", "")
                .replace("width", "w")
                .replace("height", "h");
    }

    private static String meaning(String plain) {
        String name = UNIT.matcher(plain)
                .replaceFirst("")
                .replaceAll("[寬宽]度?", "w")
                .replaceAll("高度?", "h")
                .replaceAll("[座坐][標标]", "");
        Matcher owned = OWNER_FIRST.matcher(name);
        return owned.matches() ? owned.group(2) + owned.group(1) : name;
    }
}
