package hitboxlab.mover.read;

import hitboxlab.code.names.Guess;
import hitboxlab.code.run.Definitions;
import hitboxlab.code.run.Outside;
import hitboxlab.code.syntax.Expression;
import hitboxlab.code.syntax.PastedType;
import hitboxlab.code.syntax.Patterns;
import hitboxlab.code.syntax.Program;
import hitboxlab.code.syntax.Statement;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a paste says around a mover: the types of its names, and which calls only draw, print or play a sound. */
final class MoverDefinitions implements Definitions {
    private static final Set<String> OUTPUT =
            Set.of(("print println printf console cout log debug write draw render blit redraw repaint "
                            + "play sound sfx audio emit animate animation shake puts")
                    .split(" "));

    /** Calls of p5.js and Processing, of a canvas, and of Tkinter. Their words alone could also name a move. */
    private static final Pattern DRAWING = Pattern.compile(
            "background|fill|stroke|noFill|noStroke|rect|square|ellipse|circle|image|text"
                    + "|(.*\\.)?ctx\\.\\w+|.*\\.((fill|stroke|clear)(Rect|Text|Oval)|(begin|close)Path|setColor|coords|itemconfig)");

    private final Program program;
    private final Map<String, Statement> declarations = new HashMap<>();
    private final Set<Statement> idle = Collections.newSetFromMap(new IdentityHashMap<>());

    MoverDefinitions(Program program) {
        this.program = program;
        for (Statement statement : program.top()) {
            Patterns.namesSetBy(statement).forEach(name -> declarations.putIfAbsent(name, statement));
        }
        program.routines()
                .forEach(routine -> allIn(routine.body()).filter(this::isOutput).forEach(idle::add));
    }

    private static Stream<Statement> allIn(List<Statement> block) {
        return Statement.flatten(block).stream()
                .flatMap(statement -> statement instanceof Statement.Unread unread && unread.cases() != null
                        ? allIn(unread.cases().body())
                        : Stream.of(statement));
    }

    /** A function of the paste is run whatever its name, since it may also move something. */
    private boolean isOutput(Statement statement) {
        Expression whole = statement instanceof Statement.Do ? statement.expression() : null;
        Expression head = whole instanceof Expression.Call call
                        && program.routinesNamed(call.name()).isEmpty()
                ? call.callee()
                : whole instanceof Expression.Chain stream ? stream.parts().get(0) : null;
        String text = head == null ? "" : head.range().in(program.source());
        return DRAWING.matcher(text).matches()
                || Stream.of(text.split("\\W+", -1))
                        .flatMap(name -> Guess.wordsOf(name).stream())
                        .anyMatch(OUTPUT::contains);
    }

    @Override
    public @Nullable PastedType typeOf(Outside thing) {
        return program.types().get(thing.name());
    }

    @Override
    public @Nullable Statement declarationOf(String name) {
        return declarations.get(name);
    }

    @Override
    public boolean isIdle(Statement statement) {
        return idle.contains(statement);
    }
}
