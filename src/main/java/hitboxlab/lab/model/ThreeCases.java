package hitboxlab.lab.model;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Scene;
import hitboxlab.text.Message;
import java.util.EnumMap;
import java.util.Map;

/**
 * The same two rectangles before, touching and overlapping. A case that cannot be reached has a reason in place of a
 * scene.
 */
public record ThreeCases(Axis axis, Map<Contact, Scene> scenes, Map<Contact, Message> obstacles) {
    public static ThreeCases of(Scene scene) {
        SlidePath path = SlidePath.of(scene);
        Map<Contact, Scene> scenes = new EnumMap<>(Contact.class);
        Map<Contact, Message> obstacles = new EnumMap<>(Contact.class);
        for (Contact contact : Contact.values()) {
            path.obstacle(scene, contact)
                    .ifPresentOrElse(
                            reason -> obstacles.put(contact, reason),
                            () -> scenes.put(contact, path.target(scene, contact)));
        }
        return new ThreeCases(path.axis(), scenes, obstacles);
    }
}
