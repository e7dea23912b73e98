#pragma once

namespace llab {

struct Event {
    enum class Kind { Impact, Rest, Release, Trigger };

    Kind kind = Kind::Impact;
    double time = 0;
    int source = 0; ///< which contact or trigger
    double impulse = 0;
    int member = 0; ///< 0 for the original, then the twins
};

} // namespace llab
