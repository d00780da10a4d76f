package hitboxlab.lang.run;

import hitboxlab.lang.syntax.SourceRange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * This class records what every part of every expression gave, and on which visit. A visit is named by the calls and
 * loop rounds that led to it, so it has the same name on every scene, whatever was skipped before it.
 */
final class PartLog {
    final boolean isOn;
    final List<Trace.Part> parts = new ArrayList<>();
    private final Map<String, Integer> entries = new HashMap<>();

    /** Whoever enters a visit puts the outer one back here afterwards. */
    String visit = "";

    PartLog(boolean isOn) {
        this.isOn = isOn;
    }

    /** It begins the next call, or the next round of a loop, that is made at the site during the outer visit. */
    void enter(String outer, SourceRange site) {
        if (isOn) {
            String place = outer + site.start() + "-" + site.end();
            visit = place + ":" + entries.merge(place, 1, Integer::sum) + "/";
        }
    }

    void add(SourceRange range, Value value, List<Object> working) {
        parts.add(new Trace.Part(visit, range, value, working));
    }
}
