package hitboxlab.mycode.view;

import hitboxlab.check.Convention;
import hitboxlab.check.Report;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.mycode.model.CodeTool;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.MenuSection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** One thing that the learner can say about their code. "Read" is what the last check took it to be. */
record ReadingChoice<T>(
        String name,
        Message title,
        List<T> options,
        Function<T, Message> label,
        Supplier<Optional<T>> chosen,
        Supplier<Optional<T>> read,
        Consumer<Optional<T>> choose) {

    static ReadingChoice<CodeLanguage> language(CodeTool tool, Consumer<Optional<CodeLanguage>> choose) {
        return new ReadingChoice<>(
                "code-language",
                Message.of("function.language"),
                List.of(CodeLanguage.values()),
                language -> Message.of("verbatim", language.title()),
                () -> tool.choices().language(),
                () -> Optional.of(tool.language()),
                choose);
    }

    /** Its options are those of the last check, so it is made anew whenever it is shown. */
    static ReadingChoice<String> function(CodeTool tool) {
        return new ReadingChoice<>(
                "code-function",
                Message.of("function.which"),
                tool.lastReport().map(Report::functions).orElse(List.of()),
                name -> Message.of("verbatim", BadInput.quote(name, 40)),
                () -> tool.choices().function(),
                () -> tool.lastReport()
                        .flatMap(Report::reading)
                        .map(Report.HowRead::function)
                        .filter(name -> !name.isEmpty()),
                name -> tool.choose(tool.choices().withFunction(name)));
    }

    static ReadingChoice<Convention.Box> box(CodeTool tool) {
        return box(tool, List.of(Convention.Box.values()));
    }

    /** The course cannot move a player that is kept as two corners. */
    static ReadingChoice<Convention.Box> moversBox(CodeTool tool) {
        return box(tool, List.of(Convention.Box.CORNER_SIZE, Convention.Box.CENTER_SIZE));
    }

    private static ReadingChoice<Convention.Box> box(CodeTool tool, List<Convention.Box> options) {
        return new ReadingChoice<>(
                "code-box",
                Message.of("function.box"),
                options,
                box -> Message.of("function.box." + Message.slug(box)),
                () -> tool.choices().box(),
                () -> tool.convention().map(Convention::box),
                box -> tool.choose(tool.choices().withBox(box)));
    }

    static ReadingChoice<Convention.YAxis> yAxis(CodeTool tool) {
        return new ReadingChoice<>(
                "code-y-axis",
                Message.of("function.y"),
                List.of(Convention.YAxis.values()),
                yAxis -> Message.of("function.y." + Message.slug(yAxis)),
                () -> tool.choices().yAxis(),
                () -> tool.convention().map(Convention::yAxis),
                yAxis -> tool.choose(tool.choices().withYAxis(yAxis)));
    }

    MenuSection menu() {
        return new MenuSection(MenuSection.Menu.EDIT, title, commands());
    }

    boolean isAutomatic() {
        return chosen.get().isEmpty();
    }

    /** The option in use. While none is known it is the usual one, so that half-typed code does not change the buttons. */
    Message face() {
        return label.apply(chosen.get().or(read).orElse(options.get(0)));
    }

    List<Command> commands() {
        List<Command> commands = new ArrayList<>();
        commands.add(command(Message.of("function.automatic"), Optional.empty()));
        options.forEach(option -> commands.add(command(label.apply(option), Optional.of(option))));
        return commands;
    }

    private Command command(Message text, Optional<T> option) {
        return Command.of(text, () -> choose.accept(option))
                .checkedIf(() -> chosen.get().equals(option));
    }
}
