package hitboxlab.lab.view;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Lab;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.Follow;
import hitboxlab.widgets.NumberField;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The stage with its zoom buttons, and under it the eight numbers. */
public final class StageCard {
    private StageCard() {}

    public static Card build(Appearance appearance, Lab lab, Camera camera, Stage stage) {
        stage.setLayout(new MigLayout("insets 0 0 4 4, gap 2, align right bottom, novisualpadding"));
        stage.add(
                Controls.button(appearance, "zoom-out", "button.zoom-out", LabCommands.zoom(lab, camera, -1)), "w 30");
        stage.add(Controls.button(appearance, "zoom-in", "button.zoom-in", LabCommands.zoom(lab, camera, 1)), "w 30");
        stage.add(Controls.button(appearance, "fit", "button.fit", LabCommands.fit(lab, camera)));
        Card card = new Card(appearance, "[0:0, grow, fill]", "[0:0, grow, fill][]");
        card.add(stage, "wrap");
        card.add(numbers(appearance, lab));
        return card;
    }

    private static JPanel numbers(Appearance appearance, Lab lab) {
        JPanel row = Controls.panel(appearance.colors().card(), "insets 6 6 2 4, gap 3, nogrid, fillx", "", "");
        for (Which which : Which.values()) {
            row.add(
                    Controls.label(
                            appearance,
                            which.variable(),
                            TextStyle.STRONG,
                            appearance.colors().of(which)),
                    which == Which.R1 ? "" : "gapleft 10:16");
            for (boolean size : new boolean[] {false, true}) {
                for (Axis axis : Axis.values()) {
                    addField(row, appearance, lab, which, axis, size);
                }
            }
        }
        JCheckBox box = Controls.check(appearance, lab, "snap", LabCommands.snap(lab));
        box.setFont(Controls.font(appearance, TextStyle.SMALL, box.getText()));
        row.add(box, "gapleft 4:4:push");
        return row;
    }

    private static void addField(JPanel row, Appearance appearance, Lab lab, Which which, Axis axis, boolean size) {
        String part = size ? axis.pick("width", "height") : Message.slug(axis);
        NumberField field = new NumberField(
                appearance,
                () -> size
                        ? lab.scene().get(which).size(axis)
                        : lab.scene().get(which).position(axis),
                typed -> lab.edit(scene -> {
                    Rect rect = scene.get(which);
                    return scene.with(
                            which, rect.with(axis, size ? rect.position(axis) : typed, size ? typed : rect.size(axis)));
                }));
        field.setName(which.variable() + "-" + part);
        field.getAccessibleContext().setAccessibleName(appearance.words().say("field.name." + part, which.variable()));
        field.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                lab.select(which);
            }
        });
        Follow.model(lab, field, field::follow);
        JLabel label = Controls.label(
                appearance,
                appearance.words().say("field.label." + part),
                TextStyle.SMALL,
                appearance.colors().muted());
        label.setLabelFor(field);
        row.add(label, "gapleft 7:8");
        row.add(field, "w 34:60:76");
    }
}
