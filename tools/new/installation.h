// Which Kakel this is, and where the files that go with the program are.
#ifndef TOOLS_NEW_INSTALLATION_H
#define TOOLS_NEW_INSTALLATION_H

// Absolute paths, to be freed with g_free. NULL after a complaint.
char *installation_program(void);
// The folder with the SDK, the RTL and the make rules: share/kakel, or else the source tree.
char *installation_folder(void);

#endif
