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
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
        for (int i = 0;
                type.matches("F?Rect(angle|2)?") && numbers.size() == OF_A_RECTANGLE.size() && i < numbers.size();
                i++) {
            check(OF_A_RECTANGLE.get(i), numbers.get(i));
        }
    }

    /** One parameter stands where another belongs. */
    private void check(String place, Expression value) {
        Meaning wanted = Vocabulary.sureMeaningOf(place);
        if (wanted != null
                && value instanceof Expression.Name given
                && Vocabulary.sureMeaningOf(given.name()) != null
                && !wanted.equals(Vocabulary.sureMeaningOf(given.name()))
                && parameterFor(Vocabulary.sureMeaningOf(given.name())).equals(Optional.of(given.name()))) {
            Optional<String> meant = parameterFor(wanted);
            if (meant.isPresent()) {
                throw given.range()
                        .rejected("mover.constructor", given.name(), meant.get())
                        .meaning(meant.get());
            }
        }
    }

    private Optional<String> parameterFor(@Nullable Meaning meaning) {
        return constructor.parameters().stream()
                .map(Routine.Parameter::name)
                .filter(name -> meaning != null && meaning.equals(Vocabulary.sureMeaningOf(name)))
                .findFirst();
    }
}
