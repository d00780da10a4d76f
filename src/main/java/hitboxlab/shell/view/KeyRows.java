package hitboxlab.shell.view;

import com.formdev.flatlaf.util.SystemInfo;
import hitboxlab.shell.model.ViewName;
import hitboxlab.text.Message;
import hitboxlab.text.Translator;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.MenuSection;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.KeyStroke;

/** The rows of the keyboard help. They are made from the commands, so they cannot go out of date. */
record KeyRows(Translator words, List<MenuSection> sections) {
    private static final int MAIN_KEYS = 10;

    /** A heading has no keys. Nor has a line about the mouse. */
    record Row(String words, String keys, boolean isHeading) {
        String spoken() {
            return (words + " " + keys).strip();
        }
    }

    /** Each view names more than ten keys, the most useful first, because its commands change with its state. */
    List<Row> main(ViewName view, boolean presenting) {
        String wanted = switch (view) {
            case EXPLORE ->
                "RIGHT, LEFT, ESCAPE, DOWN, UP, A, PAGE_DOWN, shift LEFT, " + (presenting ? "B, " : "")
                        + "ctrl Z, F5, PAGE_UP, ctrl T";
            case LESSON -> "RIGHT, LEFT, DOWN, UP, ENTER, ctrl P, ctrl RIGHT, ctrl R, shift LEFT, F5";
            case GAMES -> "ENTER, B, RIGHT, LEFT, shift RIGHT, DOWN, ctrl I, F7, ctrl R, F5";
            case MY_CODE ->
                "ctrl V, F2, ctrl ENTER, RIGHT, LEFT, F3, F4, F7, DOWN, UP, ctrl Z, ctrl S, ctrl O, F5, ctrl N";
        };
        List<Row> rows = new ArrayList<>();
        for (String key : wanted.split(", ", -1)) {
            rowOf(KeyStroke.getKeyStroke(SystemInfo.isMacOS ? key.replace("ctrl", "meta") : key))
                    .ifPresent(rows::add);
        }
        return rows.stream().limit(MAIN_KEYS).toList();
    }

    /** Of several commands on one key, this names the one that would run now, or else the first. */
    private Optional<Row> rowOf(KeyStroke key) {
        Optional<Row> first = Optional.empty();
        for (MenuSection section : sections) {
            for (Command command : section.commands()) {
                if (command.keys().contains(key)) {
                    Optional<Row> row = arrows(section).or(() -> Optional.of(row(command, key)));
                    if (command.enabled().getAsBoolean()) {
                        return row;
                    }
                    first = first.isPresent() ? first : row;
                }
            }
        }
        return first;
    }

    List<Row> all() {
        List<Row> rows = new ArrayList<>();
        for (MenuSection.Menu menu : List.of(
                MenuSection.Menu.STEP,
                MenuSection.Menu.VIEW,
                MenuSection.Menu.EDIT,
                MenuSection.Menu.FILE,
                MenuSection.Menu.HELP)) {
            // A Chinese menu's name ends in its mnemonic, which means nothing here.
            rows.add(new Row(words.say("menu." + Message.slug(menu)).replaceAll("\\([A-Z]\\)$", ""), "", true));
            sections.stream()
                    .filter(section -> section.menu() == menu)
                    .forEach(section -> rows.addAll(rowsOf(section)));
        }
        rows.add(new Row(words.say("help.mouse"), "", true));
        words.say("help.mouse.lines").lines().forEach(line -> rows.add(new Row(line, "", false)));
        return rows;
    }

    private List<Row> rowsOf(MenuSection section) {
        return arrows(section)
                .map(List::of)
                .orElseGet(() -> section.commands().stream()
                        .filter(command -> !command.keys().isEmpty())
                        .map(command -> row(command, command.keys().get(0)))
                        .toList());
    }

    /** A titled section that is on the four arrow keys takes one row. */
    private Optional<Row> arrows(MenuSection section) {
        List<KeyStroke> keys = section.commands().stream()
                .flatMap(command -> command.keys().stream())
                .toList();
        Message title = section.title();
        return title != null && keys.size() == 4 && keys.get(0).getKeyCode() == KeyEvent.VK_LEFT
                ? Optional.of(
                        new Row(words.say(title), KeyNames.modifiers(keys.get(0)) + words.say("help.arrows"), false))
                : Optional.empty();
    }

    private Row row(Command command, KeyStroke key) {
        return new Row(words.say(command.title()), KeyNames.of(key), false);
    }
}
