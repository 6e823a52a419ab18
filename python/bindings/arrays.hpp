// Between NumPy's arrays and the library's lists. It goes through the buffer protocol and not NumPy's C
// interface, so that one build suits every release of NumPy.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <pybind11/pybind11.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

#include "cloth/error.hpp"

namespace cloth::python {

namespace py = pybind11;

/// They are never released, since the interpreter may be gone by then.
struct Numpy {
  py::handle empty;
  py::handle asarray;
};
inline Numpy numpy;

inline void importNumpy() {
  const py::module_ module = py::module_::import("numpy");
  numpy = {py::object(module.attr("empty")).release(), py::object(module.attr("asarray")).release()};
}

/// The memory of an array in C's order.
class Buffer {
 public:
  explicit Buffer(py::handle array) {
    if (PyObject_GetBuffer(array.ptr(), &view_, PyBUF_C_CONTIGUOUS) != 0) throw py::error_already_set();
  }
  ~Buffer() { PyBuffer_Release(&view_); }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;

  const Py_buffer* operator->() const { return &view_; }

 private:
  Py_buffer view_{};
};

/// An array that owns a copy of the values.
template <typename Values>
py::object toArray(const Values& values, const py::tuple& shape, const char* type) {
  py::object array = numpy.empty(shape, type);
  if (const Buffer buffer(array); buffer->len > 0) std::memcpy(buffer->buf, values.data(), buffer->len);
  return array;
}

template <typename Number, std::size_t kColumns>
py::object toArray(const std::vector<std::array<Number, kColumns>>& rows, const char* type) {
  return toArray(rows, py::make_tuple(rows.size(), kColumns), type);
}

/// Anything that NumPy makes an array of, as 64-bit numbers. Fractions and truth values are no indices.
template <typename Number>
class Numbers {
 public:
  Numbers(py::handle source, const char* name) : name_(name) {
    constexpr bool kAreWhole = std::is_integral_v<Number>;
    py::object array;
    try {
      array = numpy.asarray(source);
    } catch (const py::error_already_set& error) {
      if (!error.matches(PyExc_ValueError)) throw;
      throw InputError(fmt::format("{} must be an array, with rows of one length", name));
    }
    const auto kind = array.attr("dtype").attr("kind").cast<char>();
    if (kind != 'i' && kind != 'u' && (kAreWhole || kind != 'f') &&
        array.attr("size").cast<std::size_t>() > 0) {
      throw InputError(fmt::format("{} must be {}, not {}", name,
                                   kAreWhole ? "whole numbers" : "real numbers",
                                   py::str(array.attr("dtype")).cast<std::string>()));
    }
    const Buffer buffer(numpy.asarray(array, kAreWhole ? "i8" : "f8", "C"));
    shape_.assign(buffer->shape, buffer->shape + buffer->ndim);
    values_.resize(buffer->len / sizeof(Number));
    if (!values_.empty()) std::memcpy(values_.data(), buffer->buf, buffer->len);
    if (kind == 'u' && std::ranges::any_of(values_, [](Number value) { return value < 0; }))
      throw InputError(fmt::format("{} are too large", name));
  }

  /// A single number counts as a list.
  std::vector<Number> list() && {
    if (shape_.size() > 1) refuse("(n,)");
    return std::move(values_);
  }

  std::vector<std::array<Number, 3>> points() const {
    if (shape_ != std::vector<Py_ssize_t>{0} && (shape_.size() != 2 || shape_[1] != 3)) refuse("(n, 3)");
    std::vector<std::array<Number, 3>> rows;
    rows.reserve(values_.size() / 3);
    for (std::size_t at = 0; at < values_.size(); at += 3)
      rows.push_back({values_[at], values_[at + 1], values_[at + 2]});
    return rows;
  }

  std::vector<std::vector<Number>> rows() const {
    if (!values_.empty() && shape_.size() != 2) refuse("(n, corners)");
    std::vector<std::vector<Number>> rows;
    for (auto row = values_.begin(); row != values_.end(); row += shape_[1])
      rows.emplace_back(row, row + shape_[1]);
    return rows;
  }

 private:
  [[noreturn]] void refuse(const char* wanted) const {
    throw InputError(fmt::format("{} must have the shape {}, not ({}{})", name_, wanted,
                                 fmt::join(shape_, ", "), shape_.size() == 1 ? "," : ""));
  }

  const char* name_;
  std::vector<Py_ssize_t> shape_;
  std::vector<Number> values_;
};

}  // namespace cloth::python
