// kakel's commands. argv[0] is the command's name, and the result is the exit status.
#ifndef SIM_COMMANDS_H
#define SIM_COMMANDS_H

int run_command(int argc, char **argv);
int replay_command(int argc, char **argv);
int fuzz_command(int argc, char **argv);
int image_command(int argc, char **argv);
int load_command(int argc, char **argv);
int view_command(int argc, char **argv);
int pack_command(int argc, char **argv);
int new_command(int argc, char **argv);
int where_command(int argc, char **argv);
int version_command(int argc, char **argv);

#endif
