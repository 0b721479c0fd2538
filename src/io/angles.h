/* Trigonometry in degrees that gives the same bits on every machine, which libm's does not. It is
 * good to about 1e-15, and exact at right angles. */
#ifndef AMIO_ANGLES_H
#define AMIO_ANGLES_H

/* An angle that is not finite, or is beyond 1e15, counts as 0. */
double amio_sine(double degrees);
double amio_cosine(double degrees);

/* The angle from the x axis to (x, y), above -180 and up to 180; 0 for (0, 0). It is exact at the
 * diagonals too. */
double amio_arctangent(double y, double x);

#endif
