// Spelt as projects that mend themselves spell it, so that their definition is no redefinition.
#ifndef AT_CHECK
#define AT_CHECK TORCH_CHECK
#endif
