; Two threads for grow.hip. The first leaves the loop early, and its sum carries.
LAUNCH: group 2
BUFFER: %sizes i32 0xf0000000 1
BUFFER: %bases i32 0x20000000 7 0 7
BUFFER: %out i32 0 0
