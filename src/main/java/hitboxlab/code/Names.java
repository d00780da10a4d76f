package hitboxlab.code;

import hitboxlab.geometry.Which;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Says how a function's names were understood, so that a misreading does not pass for a bug of the learner's. */
final class Names {
    private static final int MOST = 16;

    private Names() {}

    static List<Message> of(Program program) {
        Set<Message> read = new LinkedHashSet<>();
        List<Expression> objects = program.inputs().objects();
        for (int i = 0; i < objects.size(); i++) {
            Which which = i == 0 ? Which.R1 : Which.R2;
            Expression pattern = objects.get(i);
            if (pattern instanceof Expression.Name name && !name.name().equals(which.variable())) {
                read.add(Message.of("names.object", BadInput.quote(name.name()), which.variable()));
            }
            List<Role> roles =
                    pattern instanceof Expression.Form && !pattern.parts().isEmpty()
                            ? Inputs.unpacked(pattern.parts())
                            : List.of();
            for (int part = 0; part < pattern.parts().size(); part++) {
                Role role = pattern instanceof Expression.Struct struct
                        ? Role.of(struct.names().get(part))
                        : part < roles.size() ? roles.get(part) : null;
                if (role != null && pattern.parts().get(part) instanceof Expression.Name name) {
                    read.add(number(name.name(), which, role));
                }
            }
        }
        program.inputs().numbers().forEach((name, input) -> read.add(number(name, input.which(), input.role())));
        Stream.concat(Stream.of(program.entry()), program.helpers().values().stream())
                .flatMap(routine -> routine.expressions().stream())
                .forEach(part -> {
                    String name = part instanceof Expression.Member member
                            ? member.name()
                            : part instanceof Expression.Call call ? call.name() : "";
                    Role role = Role.of(name);
                    if (role != null
                            && !Role.plain(name).equals(Message.slug(role).replace("-", ""))) {
                        read.add(Message.of("names.object", BadInput.quote(name), role.word()));
                    }
                });
        return read.stream().limit(MOST).toList();
    }

    private static Message number(String name, Which which, Role role) {
        return Message.of("names.number", BadInput.quote(name), which.variable(), role.word());
    }
}
