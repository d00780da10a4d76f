package hitboxlab.check.recognize;

import static java.util.Objects.requireNonNull;

import hitboxlab.check.bind.Reading;
import hitboxlab.lang.run.Trace;
import hitboxlab.lang.syntax.Statement;
import hitboxlab.steps.Stop;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Puts a function's stops in one order that suits all its trial runs, so that a drag never renumbers the steps. */
final class StopOrder {
    private static final int MOST_VISITS = 8;

    /** Every stop, on no particular visit, by its stretch of the text. */
    private final Map<Trace.Place, Stop> stopsByRange = new LinkedHashMap<>();

    private final Map<Trace.Place, Set<String>> visitsByRange = new HashMap<>();
    private final List<Trace.Place> order = new ArrayList<>();
    private final Map<Trace.Place, Stop> ordered = new HashMap<>();

    private StopOrder() {}

    static List<Stop> of(List<Statement> steps, Reading reading, Trials trials) {
        StopOrder merged = new StopOrder();
        steps.stream()
                .filter(step -> step.expression() != null)
                .flatMap(step -> Stop.allOf(step, reading.program().language(), "").stream())
                .forEach(stop -> merged.stopsByRange.put(stop.place(), stop));
        List<List<Stop>> runs = trials.traces().stream()
                .sorted(Comparator.comparing(trace -> -trace.parts().size()))
                .map(merged::stopsIn)
                .toList();
        merged.beginWith(Statement.flatten(reading.entry().body()));
        runs.forEach(merged::weaveIn);
        return merged.order.stream()
                .map(place -> requireNonNull(merged.ordered.get(place)))
                .toList();
    }

    private List<Stop> stopsIn(Trace trace) {
        List<Stop> stops = new ArrayList<>();
        for (Trace.Part part : trace.parts()) {
            Trace.Place anyVisit = Trace.Place.of("", part.range());
            Stop stop = stopsByRange.get(anyVisit);
            if (stop != null) {
                Set<String> visits = visitsByRange.computeIfAbsent(anyVisit, place -> new LinkedHashSet<>());
                if (visits.size() < MOST_VISITS) {
                    visits.add(part.visit());
                }
                if (visits.contains(part.visit())) {
                    stops.add(stop.on(part.visit()));
                }
            }
        }
        return stops;
    }

    /** The test's own stops in reading order, each on its first visit, and also those that no run reaches. */
    private void beginWith(List<Statement> own) {
        Set<Trace.Place> ownPlaces =
                own.stream().map(each -> Trace.Place.of("", each.range())).collect(Collectors.toSet());
        stopsByRange.forEach((place, stop) -> {
            if (ownPlaces.contains(Trace.Place.of("", stop.statement().range()))) {
                Stop first = stop.on(visitsByRange.getOrDefault(place, Set.of()).stream()
                        .findFirst()
                        .orElse(""));
                ordered.put(first.place(), first);
                order.add(first.place());
            }
        });
    }

    /** A stop that is new goes just before the next one of its run that is known. */
    private void weaveIn(List<Stop> run) {
        if (run.stream().allMatch(stop -> ordered.containsKey(stop.place()))) {
            return;
        }
        List<Trace.Place> waiting = new ArrayList<>();
        int afterLast = 0;
        for (Stop stop : run) {
            if (ordered.putIfAbsent(stop.place(), stop) == null) {
                waiting.add(stop.place());
            } else if (!waiting.contains(stop.place())) {
                int at = order.indexOf(stop.place());
                order.addAll(at, waiting);
                afterLast = at + waiting.size() + 1;
                waiting.clear();
            }
        }
        order.addAll(afterLast, waiting);
    }
}
