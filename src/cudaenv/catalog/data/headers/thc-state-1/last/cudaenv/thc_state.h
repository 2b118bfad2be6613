// torch's own headers used to declare this.
struct THCState;
