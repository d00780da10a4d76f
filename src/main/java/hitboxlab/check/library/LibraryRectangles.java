package hitboxlab.check.library;

import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.run.Operations;
import hitboxlab.lang.run.Run;
import hitboxlab.lang.run.Value;
import hitboxlab.lang.syntax.Operator;
import hitboxlab.lang.syntax.SourceRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** This class models the rectangles of an evident library, and its own hit test. */
record LibraryRectangles(LibraryHost host, Run run) {

    private static final List<String> NAMES = List.of("x", "y", "width", "height");

    private static final List<String> FROM_A_CENTER = List.of("minX", "minY", "width", "height");

    /**
     * A rectangle is made from four numbers, a corner and a size, or another rectangle. It is null if the arguments are
     * none of these.
     */
    @Nullable
    Value create(List<Value> arguments, SourceRange at) {
        if (arguments.size() == 1 && !(arguments.get(0) instanceof Value.Items)) {
            return of(numbersOf(arguments.get(0), at));
        }
        List<Value> numbers = new ArrayList<>();
        for (Value argument : arguments.size() == 1 ? ((Value.Items) arguments.get(0)).items() : arguments) {
            boolean pair = arguments.size() == 2 || argument instanceof Value.Items || run.vectors.is(argument);
            numbers.addAll(
                    pair
                            ? List.of(run.vectors.part(argument, 0, at), run.vectors.part(argument, 1, at))
                            : List.of(argument));
        }
        numbers.replaceAll(number -> run.operations.numeric(number, at));
        if (host.holdsWholeNumbers()) {
            numbers.replaceAll(number -> run.conversions.cast(number, NumberKind.INT, at));
        }
        return numbers.size() == RectangleFields.NUMBERS.size() ? of(numbers) : null;
    }

    static Value.Fields of(List<Value> numbers) {
        Value.Fields rectangle = Value.object(null, Value.Fields.Shape.HOSTED, null, Map.of());
        for (int i = 0; i < RectangleFields.NUMBERS.size(); i++) {
            rectangle.fields.put(RectangleFields.NUMBERS.get(i), numbers.get(i));
        }
        return rectangle;
    }

    /** pygame takes a sprite for its rect. */
    List<Value> numbersOf(Value rectangle, SourceRange at) {

        if (rectangle instanceof Value.Items list && list.items().size() == NAMES.size()) {
            return list.items();
        } else if (host.library == Library.PYGAME
                && rectangle instanceof Value.Fields sprite
                && sprite.get("rect") instanceof Value.Fields box) {
            return numbersOf(box, at);
        }
        return (host.isCentered(rectangle) ? FROM_A_CENTER : NAMES)
                .stream()
                        .map(name -> run.operations.numeric(run.members.field(rectangle, name, at), at))
                        .toList();
    }

    boolean hasArea(Value rectangle, SourceRange at) {
        return numbersOf(rectangle, at).subList(2, 4).stream()
                .allMatch(size -> Operations.approximately(run.operations.numeric(size, at)) > 0);
    }

    /** It is null unless the library has such a function. For a method, its object is the first argument. */
    @Nullable
    Value call(String name, List<Value> arguments, SourceRange at) {
        Library library = host.library;
        if (library.hasTest(name) && arguments.size() >= 2) {
            return test(library, name, arguments, at);
        } else if (library == Library.PYGAME && name.equals("inflate") && arguments.size() == 3) {
            return grown(arguments.get(0), arguments.get(1), arguments.get(2), at);
        } else if (library == Library.GODOT && name.equals("grow") && arguments.size() == 2) {
            Value twice = run.operations.calculate(arguments.get(1), Operator.PLUS, arguments.get(1), at);
            return grown(arguments.get(0), twice, twice, at);
        } else if (library != Library.NONE
                && arguments.size() == 3
                && List.of("inflate_ip", "Inflate", "grow").contains(name)) {
            return growInPlace(arguments, library != Library.PYGAME, at);
        }
        return null;
    }

    /** pygame is given the growth in all, and the others the growth on each side. */
    private Value growInPlace(List<Value> arguments, boolean onEachSide, SourceRange at) {
        Value factor = run.arithmetic.whole(onEachSide ? 2 : 1);
        Value wider = run.operations.calculate(arguments.get(1), Operator.TIMES, factor, at);
        Value taller = run.operations.calculate(arguments.get(2), Operator.TIMES, factor, at);
        List<Value> numbers = numbersOf(grown(arguments.get(0), wider, taller, at), at);
        for (int i = 0; i < NAMES.size(); i++) {
            run.members.assign(arguments.get(0), NAMES.get(i), numbers.get(i), at);
        }
        return Value.nothing();
    }

    private Value grown(Value rectangle, Value wider, Value taller, SourceRange at) {
        List<Value> numbers = new ArrayList<>(numbersOf(rectangle, at));
        for (int axis = 0; axis < 2; axis++) {
            Value.Quantity growth = run.operations.quantity(axis == 0 ? wider : taller, at);
            numbers.set(
                    axis,
                    run.operations.calculate(numbers.get(axis), Operator.MINUS, run.arithmetic.half(growth, at), at));
            numbers.set(axis + 2, run.operations.calculate(numbers.get(axis + 2), Operator.PLUS, growth, at));
        }
        return of(numbers);
    }

    private @Nullable Value test(Library library, String name, List<Value> arguments, SourceRange at) {
        boolean withBorders = library == Library.GODOT && arguments.size() == 3;
        List<Value> rest = arguments.subList(1, withBorders ? 2 : arguments.size());
        Value other = create(rest, at);
        if (other == null) {
            return null;
        }
        run.watcher.usesLibraryTest(name);
        boolean touchingHits = withBorders ? run.operations.isTrue(arguments.get(2), at) : library.touchingHits();
        return Value.of(overlap(arguments.get(0), other, touchingHits, at));
    }

    boolean overlap(Value one, Value other, boolean touchingHits, SourceRange at) {
        Operator before = touchingHits ? Operator.AT_MOST : Operator.LESS;
        List<Value> a = numbersOf(one, at);
        List<Value> b = numbersOf(other, at);
        boolean hit = true;
        for (int axis = 0; axis < 2; axis++) {
            hit &= startsBeforeEnd(a, before, b, axis, at) && startsBeforeEnd(b, before, a, axis, at);
        }
        return hit;
    }

    private boolean startsBeforeEnd(List<Value> a, Operator before, List<Value> b, int axis, SourceRange at) {
        return run.operations.ordered(run.operations.numeric(a.get(axis), at), before, end(b, axis, at), at);
    }

    Value end(List<Value> numbers, int axis, SourceRange at) {
        return run.operations.calculate(numbers.get(axis), Operator.PLUS, numbers.get(axis + 2), at);
    }
}
