package hitboxlab.lang.syntax;

import java.util.Optional;

/** This class unwinds the parser or the interpreter. */
public final class FaultException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Fault fault;

    public FaultException(Fault fault) {
        super(fault.cause().key(), null, false, false);
        this.fault = fault;
    }

    public Fault fault() {
        return fault;
    }

    public boolean is(Fault.Kind kind) {
        return fault.kind() == kind;
    }

    public FaultException mendedBy(Edit edit) {
        return new FaultException(new Fault(fault.kind(), fault.topic(), fault.at(), fault.cause(), Optional.of(edit)));
    }

    public FaultException about(Fault.Topic topic) {
        return new FaultException(new Fault(fault.kind(), topic, fault.at(), fault.cause(), fault.mend()));
    }

    /** The text at fault should have been this. */
    public FaultException meaning(String text) {
        return mendedBy(Edit.replacing(fault.at(), text));
    }
}
