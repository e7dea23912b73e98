#include "core/tape/trace.h"

#include <algorithm>
#include <functional>
#include <span>

namespace llab {
namespace {

Trace* traceAmong(std::initializer_list<Trace::Value> values) {
    const auto* found = std::ranges::find_if(values, &Trace::Value::trace);
    return found == values.end() ? nullptr : found->trace;
}

Trace::Value applyOrFold(Trace::Kind kind, const Trace::Value& a, const Trace::Value& b, double folded) {
    Trace* trace = traceAmong({a, b});
    return trace == nullptr ? traced::all(folded) : trace->apply(kind, {a, b});
}

} // namespace

int Trace::add(const Step& step) {
    steps_.push_back(step);
    return static_cast<int>(steps_.size()) - 1;
}

int& Trace::knownAt(Address address) {
    std::vector<int>& area = known_.at(address.area);
    if (address.index >= std::ssize(area))
        area.resize(2 * address.index + 1, -1);
    return area[address.index];
}

Trace::Value Trace::load(Address address, int width) {
    int& known = knownAt(address);
    if (known <= lastCall_ || steps_[known].width != width)
        known = add({.width = width, .address = address});
    return {this, known};
}

int Trace::stepOf(const Value& value, int width) {
    if (value.trace != nullptr)
        return value.step;
    const auto index = static_cast<int>(std::ranges::find(constants_, value.number) - constants_.begin());
    if (index == std::ssize(constants_))
        constants_.push_back(value.number);
    return load({givenAreas, index}, width).step;
}

void Trace::store(Address address, const Value& value, int width) {
    const int stored = stepOf(value, width);
    add({Kind::Store, width, {stored, -1, -1}, address});
    knownAt(address) = stored;
}

void Trace::lodge(Address address, const Value& value, int width) {
    store(address, value, width);
    steps_.back().kind = Kind::Lodge;
}

Trace::Value Trace::apply(Kind kind, std::initializer_list<Value> operands) {
    const int width = steps_[std::ranges::find_if(operands, &Value::trace)->step].width;
    Step step{kind, kind == Kind::Join ? 2 * width : width};
    std::ranges::transform(operands, step.operands.begin(), [&](const Value& value) { return stepOf(value, width); });
    return {this, add(step)};
}

void Trace::call(Call function) {
    for (Step& step : std::span(steps_).subspan(lastCall_ + 1))
        if (step.kind == Kind::Lodge)
            step.kind = Kind::Store;
    lastCall_ = add({.kind = Kind::Call, .address = {0, static_cast<int>(calls_.size())}});
    calls_.push_back(std::move(function));
}

namespace traced {

Real operator+(const Real& a, const Real& b) {
    if (a.isZero() || b.isZero())
        return a.isZero() ? b : a;
    return applyOrFold(Trace::Kind::Add, a, b, a.number + b.number);
}

Real operator-(const Real& a, const Real& b) {
    return b.isZero() ? a : applyOrFold(Trace::Kind::Subtract, a, b, a.number - b.number);
}

Real operator*(const Real& a, const Real& b) {
    return a.isZero() || b.isZero() ? all(0) : applyOrFold(Trace::Kind::Multiply, a, b, a.number * b.number);
}

Real operator/(const Real& a, const Real& b) {
    return applyOrFold(Trace::Kind::Divide, a, b, a.number / b.number);
}

Real operator-(const Real& a) {
    return a * all(-1);
}

Real mulAdd(const Real& a, const Real& b, const Real& c) {
    Trace* trace = traceAmong({a, b, c});
    return trace != nullptr && trace->fuses() ? trace->apply(Trace::Kind::MulAdd, {a, b, c}) : a * b + c;
}

Real lessProduct(const Real& a, const Real& b, const Real& c) {
    Trace* trace = traceAmong({a, b, c});
    return trace != nullptr && trace->fuses() ? trace->apply(Trace::Kind::LessProduct, {a, b, c}) : c - a * b;
}

} // namespace traced
} // namespace llab
