/** In a file of its own, because sound needs it and must not load GSAP. */
export const WAG_SECONDS = 0.55;
