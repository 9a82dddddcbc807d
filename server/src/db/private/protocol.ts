// A client needs the database for as long as it is connected to the supervisor's socket.

/** From the supervisor, once mysqld answers. Anything else from it says why mysqld cannot start. */
export const READY = 'ready\n';

/** From a client. The supervisor hangs up: on the last client, only once mysqld is gone. */
export const FAREWELL = 'leaving\n';
