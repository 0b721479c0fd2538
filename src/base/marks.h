/* The first bytes of amble's files. A transfer as text spoils the first or the last two. */
#ifndef AMB_BASE_MARKS_H
#define AMB_BASE_MARKS_H

#define AMB_SAVE_MARK "\211AMSAV\r\n"
#define AMB_RECORDING_MARK "\211AMREC\r\n"

enum { AMB_MARK_SIZE = 8 };

#endif
