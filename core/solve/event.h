#pragma once

namespace llab {

struct Event {
    enum class Kind { Impact, Rest, Release };

    Kind kind = Kind::Impact;
    double time = 0;
    int contact = 0;
    double impulse = 0;
    int member = 0; ///< 0 for the original, then the twins
};

} // namespace llab
