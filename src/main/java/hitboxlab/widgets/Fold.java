package hitboxlab.widgets;

import hitboxlab.state.Model;

/** Whether a part of a view is folded out. It outlives the components, which are rebuilt. */
public final class Fold extends Model {
    private boolean open;

    public boolean isOpen() {
        return open;
    }

    public Command toggle(String titleKey) {
        return Command.of(titleKey, () -> {
                    open = !open;
                    changed();
                })
                .checkedIf(this::isOpen);
    }
}
