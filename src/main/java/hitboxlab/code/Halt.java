package hitboxlab.code;

/** Unwinds the parser or the evaluator. It never leaves this package. */
final class Halt extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Fault fault;

    Halt(Fault fault) {
        super(fault.reason().key(), null, false, false);
        this.fault = fault;
    }
}
