package hitboxlab.check.recognize;

import hitboxlab.geometry.Axis;
import hitboxlab.lang.run.Trace;
import hitboxlab.steps.Measurement;
import java.util.Optional;

/**
 * A part of the code that stands for a measurement, or for a place on an axis. It is exact if it equaled its
 * measurement on every trial scene. Otherwise it is a stray place, and the measurement, if there is one, is what the
 * code around it shows that it was meant to be.
 */
public record Term(Trace.Place place, String code, Axis axis, Optional<Measurement> measurement, boolean isExact) {}
