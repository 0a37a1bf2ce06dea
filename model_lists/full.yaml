description: Every architecture that is known to pass on the CPU. hints/left_out.yaml has the rest.
include: [vision, language, speech, vision-language, other]
