package hitboxlab.check.mover;

import hitboxlab.check.names.Meaning;
import hitboxlab.check.names.Vocabulary;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Identifiers;
import hitboxlab.lang.syntax.Patterns;
import hitboxlab.lang.syntax.Program;
import hitboxlab.lang.syntax.Routine;
import hitboxlab.lang.syntax.Statement;
import java.util.List;

/** The course makes the player and the walls itself, so a constructor that mixes up their numbers would go unseen. */
record ConstructorSlips(Routine constructor) {
    private static final List<String> OF_A_RECTANGLE = List.of("x", "y", "width", "height");

    static List<Routine> constructorsIn(Program program) {
        return program.routines().stream()
                .filter(routine -> routine.form() == Routine.Form.CONSTRUCTOR)
                .toList();
    }

    /** Statements inside a branch are left alone, since a wall that is turned does swap its sizes. */
    void refuse() {
        for (Statement statement : constructor.body()) {
            Expression target = Patterns.targetOf(statement);
            Expression value = Patterns.valueOf(statement);
            if (target != null && value != null) {
                checkStore(target, value);
                checkRectangle(value);
            }
        }
    }

    private void checkStore(Expression target, Expression value) {
        if (target instanceof Expression.Items
                && target.parts().size() == value.parts().size()) {
            for (int i = 0; i < target.parts().size(); i++) {
                checkStore(target.parts().get(i), value.parts().get(i));
            }
        } else {
            check(Identifiers.lastIn(target), value);
        }
    }

    private void checkRectangle(Expression value) {
        String type = value instanceof Expression.Call call
                ? call.name()
                : value instanceof Expression.New made ? made.type().name() : "";
        List<Expression> numbers = value instanceof Expression.Call call ? call.arguments() : value.parts();
        boolean isRectangle = type.matches("F?Rect(angle|2)?") && numbers.size() == OF_A_RECTANGLE.size();
        for (int i = 0; isRectangle && i < numbers.size(); i++) {
            check(OF_A_RECTANGLE.get(i), numbers.get(i));
        }
    }

    /** One parameter stands where another belongs. */
    private void check(String place, Expression value) {
        Meaning wanted = Vocabulary.sureMeaningOf(place);
        if (wanted == null || !(value instanceof Expression.Name given)) {
            return;
        }
        Meaning has = Vocabulary.sureMeaningOf(given.name());
        String meant = parameterFor(wanted);
        if (has != null && !has.equals(wanted) && parameterFor(has).equals(given.name()) && !meant.isEmpty()) {
            throw given.range()
                    .rejected("mover.constructor", given.name(), meant)
                    .meaning(meant);
        }
    }

    /** It is empty if no parameter has that meaning. */
    private String parameterFor(Meaning meaning) {
        return constructor.parameters().stream()
                .map(Routine.Parameter::name)
                .filter(name -> meaning.equals(Vocabulary.sureMeaningOf(name)))
                .findFirst()
                .orElse("");
    }
}
