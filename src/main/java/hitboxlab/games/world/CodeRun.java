package hitboxlab.games.world;

import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.lang.run.Script;
import hitboxlab.lang.run.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Hands a frame's bodies to a game's listing and runs it. The hits are whatever the listing's own calls find. */
public final class CodeRun {
    /** Lets a game overrule the test, as the swept test does. */
    public interface Decision {
        boolean isHit(Pair pair, boolean testSays);
    }

    private final GameCode code;
    private final String testName;
    private final List<Body> colliders;
    private final Referee referee;
    private final StepRecorder recorder;
    private final Map<String, Value> given = new HashMap<>();
    private final Map<Body, Value.Fields> objects = new HashMap<>();
    private final List<Pair> tested = new ArrayList<>();
    private final List<Pair> hits = new ArrayList<>();

    public CodeRun(GameCode code, String testName, List<Body> bodies, Rules rules) {
        this.code = code;
        this.testName = testName;
        colliders = bodies.stream().filter(body -> body.collider() != null).toList();
        referee = new Referee(rules);
        recorder = new StepRecorder(code, testName);
    }

    public List<Body> colliders() {
        return colliders;
    }

    /** The body as the listing will see it. */
    public Value object(Body body, Map<String, Value> fields) {
        Value.Fields object = Value.object(fields);
        objects.put(body, object);
        recorder.standsFor(object, body);
        return object;
    }

    /** The body as an object with x, y, width and height. */
    public Value box(Body body) {
        Rect rect = body.rect();
        return object(
                body,
                Map.of(
                        "x",
                        Value.of(rect.x()),
                        "y",
                        Value.of(rect.y()),
                        "width",
                        Value.of(rect.width()),
                        "height",
                        Value.of(rect.height())));
    }

    public Body bodyBehind(Value object) {
        return recorder.bodyBehind(object);
    }

    public CodeRun with(String variable, Value value) {
        given.put(variable, value);
        return this;
    }

    public CodeRun with(String variable, int number) {
        return with(variable, Value.of(BigDecimal.valueOf(number)));
    }

    public Detection run() {
        return run((pair, testSays) -> testSays);
    }

    public Detection run(Decision decision) {
        with(
                GameCode.TEST,
                new Value.Supplied(arguments -> Value.of(test(arguments.get(0), arguments.get(1), decision))));
        Map<String, Value> after = Script.run(code.program(), given, recorder);
        Collections.sort(hits);
        return new Detection(
                colliders,
                List.copyOf(tested),
                List.copyOf(hits),
                List.of(),
                referee.report(),
                new CodeTrace(code, testName, recorder.steps(), after, objects));
    }

    private boolean test(Value r1, Value r2, Decision decision) {
        Body first = recorder.bodyBehind(r1);
        Body second = recorder.bodyBehind(r2);
        Pair pair = Pair.of(colliders.indexOf(first), colliders.indexOf(second));
        boolean hit = decision.isHit(pair, referee.ask(pair, first, second, new Scene(rectOf(r1), rectOf(r2))));
        tested.add(pair);
        if (hit) {
            hits.add(pair);
        }
        recorder.tested(pair, first, second, hit);
        return hit;
    }

    private static Rect rectOf(Value value) {
        Value.Fields box = (Value.Fields) value;
        return new Rect(
                box.get("x").number(),
                box.get("y").number(),
                box.get("width").number(),
                box.get("height").number());
    }
}
