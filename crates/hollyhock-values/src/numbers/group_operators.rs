//! The operators that numbers and games share.

/// Given `&T + &T` and `-&T`, this implements the other operators of an abelian group.
macro_rules! group_operators {
    ($type:ty) => {
        impl Neg for $type {
            type Output = Self;

            fn neg(self) -> Self {
                -&self
            }
        }

        impl Sub for &$type {
            type Output = $type;

            fn sub(self, other: Self) -> $type {
                Add::add(self, &-other)
            }
        }

        $crate::numbers::group_operators!($type, Add add AddAssign add_assign);
        $crate::numbers::group_operators!($type, Sub sub SubAssign sub_assign);

        impl std::iter::Sum for $type {
            fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
                terms.fold(Self::default(), Add::add)
            }
        }
    };
    ($type:ty, $trait:ident $method:ident $assign_trait:ident $assign:ident) => {
        impl<T: std::borrow::Borrow<$type>> $trait<T> for $type {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                $trait::$method(&self, other.borrow())
            }
        }

        impl $trait<$type> for &$type {
            type Output = $type;

            fn $method(self, other: $type) -> $type {
                $trait::$method(self, &other)
            }
        }

        impl<T: std::borrow::Borrow<$type>> std::ops::$assign_trait<T> for $type {
            fn $assign(&mut self, other: T) {
                *self = $trait::$method(&*self, other.borrow());
            }
        }
    };
}
pub(crate) use group_operators;
