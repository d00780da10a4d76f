package hitboxlab.mover.read;

import hitboxlab.code.bind.Convention;
import hitboxlab.code.run.Plan;
import hitboxlab.code.syntax.Expression;
import hitboxlab.code.syntax.Program;
import hitboxlab.code.syntax.Routine;
import hitboxlab.code.syntax.Statement;
import hitboxlab.geometry.Rect;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A function that moves a player and stops it at walls, ready to be run. */
public final class Mover {
    public enum Shape {
        /** It is given the velocity and every wall. */
        MOVES,
        /** The velocity is added for it, and it is given every wall. */
        RESOLVES_ALL,
        /** The velocity is added for it, and it is called once for each wall. */
        RESOLVES_ONE
    }

    /** The statements are those that a run can reach, in the order in which it first does. */
    record Reading(
            Plan plan, Layout layout, Convention convention, List<Statement> statements, List<Message> assumptions) {}

    final Reading reading;
    final boolean returnsThePosition;
    private final Shape shape;
    private final Function<Statement, @Nullable Expression> expressions;

    Mover(Reading reading, Shape shape, boolean returnsThePosition) {
        this(reading, shape, returnsThePosition, Statement::expression);
    }

    private Mover(
            Reading reading,
            Shape shape,
            boolean returnsThePosition,
            Function<Statement, @Nullable Expression> expressions) {
        this.reading = reading;
        this.shape = shape;
        this.returnsThePosition = returnsThePosition;
        this.expressions = expressions;
    }

    public Program program() {
        return reading.plan.program();
    }

    public Routine entry() {
        return reading.plan.entry();
    }

    public Shape shape() {
        return shape;
    }

    public Convention convention() {
        return reading.convention;
    }

    /** Whether the player's x and y are its center. A library's rectangle keeps its corner under any convention. */
    public boolean isCentered() {
        return reading.layout
                .structure()
                .isCentered(reading.layout.holders().get(0).x().parent(), reading.convention);
    }

    public List<Statement> statements() {
        return reading.statements;
    }

    /** What was supplied or skipped. */
    public List<Message> assumptions() {
        return reading.assumptions;
    }

    /** Whether it keeps the position in two places, such as "pos" and "rect". */
    public boolean keepsTwoPositions() {
        return reading.layout.holders().size() > 1;
    }

    /** Lets a repair be tried without reading the whole paste again. */
    public Mover with(Statement statement, Expression instead) {
        return new Mover(
                reading,
                shape,
                returnsThePosition,
                asked -> Statement.same(asked, statement) ? instead : asked.expression());
    }

    @Nullable
    Expression expressionOf(Statement statement) {
        return expressions.apply(statement);
    }

    /** A player of which the mover remembers nothing yet. */
    public Player start(Rect box) {
        return MoveRun.start(this, box);
    }

    public Move move(Player player, BigDecimal dx, BigDecimal dy, List<Rect> walls) {
        return new MoveRun(this, player, new Situation(player.box(), dx, dy, walls), false).run();
    }

    /** As {@link #move}, with its steps, which takes several times as long. */
    public Move moveInSteps(Player player, BigDecimal dx, BigDecimal dy, List<Rect> walls) {
        return new MoveRun(this, player, new Situation(player.box(), dx, dy, walls), true).run();
    }
}
