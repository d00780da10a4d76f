package hitboxlab.mover.read;

import hitboxlab.code.names.Guess;
import hitboxlab.code.names.Meaning;
import hitboxlab.code.names.Vocabulary;
import hitboxlab.code.run.Inputs;
import hitboxlab.code.run.Outside;
import hitboxlab.code.run.Plan;
import hitboxlab.code.syntax.Expression;
import hitboxlab.code.syntax.Operator;
import hitboxlab.code.syntax.Patterns;
import hitboxlab.code.syntax.Routine;
import hitboxlab.code.syntax.SourceRange;
import hitboxlab.code.syntax.Spelling;
import hitboxlab.code.syntax.Statement;
import hitboxlab.text.BadInput;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reasons why the course cannot give a function what it expects. Judging it anyway would blame the wrong thing. */
final class Objections {
    /** A mover's own numbers up to this are margins and halves. Larger ones may be sizes. */
    private static final BigDecimal LARGEST_MARGIN = BigDecimal.valueOf(4);

    private static final Pattern SUM_OF_ITEMS = Pattern.compile("\\[([01])] ?\\+ ?\\w+\\[[23]]");

    private Objections() {}

    /** These need no roles, and say more than a doubt about the roles would. */
    static void raiseEarly(Plan plan, Discovery found) {
        IndexLoops.refuseSlips(plan.program(), found.entered);
        for (Map.Entry<Outside, SourceRange> use : found.used.entrySet()) {
            if (MoveWords.isKeyboard(use.getKey().name())) {
                throw use.getValue().notUnderstood("mover.keyboard");
            }
        }
        for (Statement statement : found.reached) {
            if (statement instanceof Statement.If branch && isAKeyFlag(branch.expression(), found)) {
                throw branch.expression().range().notUnderstood("mover.keyboard");
            }
        }
        for (Map.Entry<Outside, SourceRange> use : found.used.entrySet()) {
            if (use.getKey().name().matches("(?i)normalized?(_ip)?")) {
                throw use.getValue().notUnderstood("mover.own-motion");
            }
        }
        Optional<SourceRange> size = OwnNumbers.size(plan.program(), found.reached);
        if (size.isPresent()) {
            throw size.get().notUnderstood("mover.own-sizes");
        }
        refuseMisspelt(plan, found);
        FieldNames.refuseMissing(plan, found);
        ConstructorSlips.constructorsIn(plan.program())
                .forEach(constructor -> new ConstructorSlips(constructor).refuse());
    }

    /** As in "if (this.left)", where left is no edge. */
    private static boolean isAKeyFlag(Expression condition, Discovery found) {
        if (condition instanceof Expression.Chain chain) {
            Operator first = chain.links().get(0).operator();
            return (first == Operator.AND || first == Operator.OR)
                    && chain.parts().stream().anyMatch(part -> isAKeyFlag(part, found));
        }
        Expression last = condition instanceof Expression.Member member ? member.name() : condition;
        return last instanceof Expression.Name name
                && name.name().matches("left|right")
                && found.used.entrySet().stream()
                        .anyMatch(use -> use.getValue().equals(name.range()) && !found.written.contains(use.getKey()));
    }

    /** A name from nowhere that is one letter off one of the function's own. */
    private static void refuseMisspelt(Plan plan, Discovery found) {
        for (Routine routine : found.entered) {
            List<String> own = Stream.concat(
                            routine.parameters().stream().map(Routine.Parameter::name),
                            routine.setters().keySet().stream())
                    .toList();
            for (Expression part : Statement.expressionsIn(routine.body())) {
                if (part instanceof Expression.Name name
                        && !own.contains(name.name())
                        && found.used.containsValue(name.range())
                        && Pattern.compile("\\b" + Pattern.quote(name.name()) + "\\b")
                                        .matcher(plan.program().source())
                                        .results()
                                        .count()
                                == 1) {
                    Optional<String> meant = Spelling.nearest(name.name(), own)
                            .filter(word -> !(word + "s").equals(name.name())
                                    && Guess.allFor(List.of(word)).stream().allMatch(Guess::weak));
                    if (meant.isPresent()
                            && found.structure.kindOf(found.thingAt(name.range())) != Structure.Kind.NAMESPACE) {
                        throw name.range()
                                .rejected("code.misspelt", BadInput.quote(name.name()), meant.get())
                                .meaning(meant.get());
                    }
                }
            }
        }
    }

    static void raise(Plan plan, Discovery found, Bodies bodies, Layout layout) {
        for (Bodies.Part part : bodies.parts()) {
            if (part.meaning().isSize()
                    && !layout.slots().containsKey(part.leaf())
                    && part.leaf().isNamedLikeAClass()
                    && found.needed.containsKey(part.leaf())) {
                throw found.placeOf(part.leaf()).notUnderstood("mover.own-sizes");
            }
        }
        refuseOwnSizes(found, bodies, layout);
        refuseKeptEdges(found, layout);
        refuseUnnamedNumbers(plan, found);
        UnseenBox.refuse(plan, found, layout);
    }

    private static void refuseOwnSizes(Discovery found, Bodies bodies, Layout layout) {
        boolean asksForBoth = Stream.of(Slot.Box.PLAYER, Slot.Box.WALL)
                .allMatch(box -> bodies.parts().stream()
                        .anyMatch(part -> part.meaning().isSize()
                                && layout.slots().get(part.leaf()) instanceof Slot.Measure measure
                                && measure.box() == box));
        if (asksForBoth) {
            return;
        }
        for (Expression part : found.expressions()) {
            if (part instanceof Expression.Numeral numeral && numeral.number().compareTo(LARGEST_MARGIN) > 0) {
                throw part.range().notUnderstood("mover.own-sizes");
            }
        }
        for (Outside leaf : found.leaves) {
            if (found.needed.get(leaf) == Inputs.Use.NUMBER
                    && !MoveWords.isTime(leaf.name())
                    && (layout.slots().get(leaf) == null || layout.slots().get(leaf) instanceof Slot.Start)) {
                throw found.placeOf(leaf).notUnderstood("mover.own-sizes");
            }
        }
    }

    /** An edge in a field of its own is as fresh as the rest of the game keeps it, which the course cannot know. */
    private static void refuseKeptEdges(Discovery found, Layout layout) {
        for (Map.Entry<Outside, SourceRange> use : found.used.entrySet()) {
            Outside thing = use.getKey();
            boolean ofThePlayer = !thing.isOutermost()
                    && layout.holders().stream()
                            .anyMatch(holder -> holder.x().parent().equals(thing.parent()));
            if (ofThePlayer
                    && isFarEdge(thing.name())
                    && found.structure
                            .classOf(thing.parent())
                            .filter(type ->
                                    type.memberNames().contains(thing.name()) && type.method(thing.name(), 0) == null)
                            .isPresent()) {
                throw use.getValue().notUnderstood("mover.kept-edge", thing.name());
            }
        }
        for (Expression part : found.expressions()) {
            if (part instanceof Expression.Assign assign
                    && assign.operator() != null
                    && isFarEdge(lastWord(assign.target()))
                    && !lastWord(assign.target()).matches("right|bottom")) {
                throw assign.target().range().notUnderstood("mover.kept-edge", lastWord(assign.target()));
            }
        }
    }

    /** A key in brackets keeps them, so that it is not taken for a library's own edge. */
    private static String lastWord(Expression target) {
        if (target instanceof Expression.Item item && item.index() instanceof Expression.Text key) {
            return "_" + key.text();
        }
        return target instanceof Expression.Member member ? member.name().name() : "";
    }

    private static boolean isFarEdge(String name) {
        Meaning meaning = Vocabulary.isSure(name) ? Vocabulary.meaningOf(name) : null;
        return meaning != null && (meaning.part() == Meaning.Part.HIGH || meaning.part() == Meaning.Part.BOTTOM);
    }

    /** Four numbers in a list may be a corner and a size, two corners, or a row of a map. */
    private static void refuseUnnamedNumbers(Plan plan, Discovery found) {
        boolean named = found.reached.stream()
                .map(Patterns::namesSetBy)
                .anyMatch(names -> names.size() == 4
                        && Guess.allFor(List.of(names.get(2))).stream()
                                .anyMatch(guess -> guess.meaning().part() == Meaning.Part.SIZE));
        if (named || SUM_OF_ITEMS.matcher(plan.program().source()).find()) {
            return;
        }
        for (Outside leaf : found.leaves) {
            if (!leaf.isOutermost()
                    && found.structure.kindOf(leaf.parent()) == Structure.Kind.OBJECT
                    && found.structure.membersOf(leaf.parent()).stream().allMatch(name -> name.matches("\\d"))) {
                throw found.placeOf(leaf).notUnderstood("code.order");
            }
        }
    }
}
