#pragma once

namespace cloth {

/// What a solver's substeps got wrong, as multiples of what is acceptable. Each falls as they get shorter.
struct SubstepError {
  double strain = 0;  ///< stretch or sag that the eye would see
  double drape = 0;   ///< what would change the folds of a sheet that stands by its stiffness
};

}  // namespace cloth
