package hitboxlab.steps;

import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lang.parse.Parser;
import hitboxlab.lang.run.Arithmetic;
import hitboxlab.lang.run.External;
import hitboxlab.lang.run.Inputs;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.run.Plan;
import hitboxlab.lang.run.Run;
import hitboxlab.lang.run.Trace;
import hitboxlab.lang.run.Value;
import hitboxlab.lang.run.Watcher;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Program;
import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.lang.syntax.Statement;
import hitboxlab.lang.syntax.TypeName;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.util.List;

/** A test that ships with the program. It is run on two plain objects, and the tag of each line says what the line is about. */
final class BuiltInListing implements Listing {
    private final List<String> lines;
    private final Plan plan;
    private final List<Statement> statements;
    private final List<Stop> stops;
    private final List<Highlight> highlights;

    BuiltInListing(TaggedText text, CodeLanguage language) {
        lines = text.lines();
        Program program = Parser.parse(text.text(), language);
        plan = Plan.of(program);
        statements = Statement.flatten(program.top());
        stops = statements.stream().filter(Statement::isStep).map(Stop::at).toList();
        highlights = stops.stream()
                .map(stop -> Highlight.parse(text.tagOn(stop.range().line())))
                .toList();
    }

    @Override
    public Program program() {
        return plan.program();
    }

    @Override
    public List<String> lines() {
        return lines;
    }

    @Override
    public List<Statement> statements() {
        return statements;
    }

    @Override
    public List<Stop> stops() {
        return stops;
    }

    @Override
    public Trace run(Scene scene, NumberKind numbers) {
        return Run.of(plan, new Rectangles(scene), numbers, Watcher.EVERY_STATEMENT);
    }

    @Override
    public Trace answer(Scene scene, NumberKind numbers) {
        return Run.of(plan, new Rectangles(scene), numbers, Watcher.NONE);
    }

    @Override
    public Highlight highlight(int stop) {
        return highlights.get(stop - 1);
    }

    @Override
    public Message title(Walk walk) {
        Highlight highlight = highlight(walk);
        return highlight.topic() == Highlight.Topic.NOTHING ? walk.kind().title() : TaggedWords.title(highlight);
    }

    /** The tagged sentences speak of the picture, which a run that rounds may no longer match. */
    @Override
    public Message sentence(Walk walk, Value value) {
        Highlight highlight = highlight(walk);
        return highlight.topic() == Highlight.Topic.NOTHING || walk.cursor().numbers() != NumberKind.EXACT
                ? walk.kind().sentence()
                : TaggedWords.sentence(highlight, walk.scene(), value);
    }

    @Override
    public boolean usesEdges() {
        return highlights.get(0).topic() == Highlight.Topic.NEAR;
    }

    /** Gives the code r1.x, r2.height and the rest, as each language's listing spells them. */
    private record Rectangles(Scene scene) implements Inputs {
        @Override
        public Value read(External thing, TypeName type, SourceRange at, Arithmetic arithmetic) {
            if (thing.isOutermost()) {
                return thing;
            }
            Rect rect = scene.get(thing.outermost().name().equals(Which.R1.variable()) ? Which.R1 : Which.R2);
            boolean isSize = thing.parent().name().equals("size");
            return switch (thing.name()) {
                case "x", "X" -> arithmetic.make(isSize ? rect.width() : rect.x(), arithmetic.inputKind(), at);
                case "y", "Y" -> arithmetic.make(isSize ? rect.height() : rect.y(), arithmetic.inputKind(), at);
                case "width", "Width" -> arithmetic.make(rect.width(), arithmetic.inputKind(), at);
                case "height", "Height" -> arithmetic.make(rect.height(), arithmetic.inputKind(), at);
                default -> thing;
            };
        }

        /** A teacher's lesson may put other code into a line. */
        @Override
        public Value need(External thing, Use use, SourceRange at, Arithmetic arithmetic) {
            throw at.notUnderstood("code.needs-value", thing.text(Decimals::plain));
        }
    }
}
