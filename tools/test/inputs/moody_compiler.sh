# A compiler that fails in another way on each of five ops.
case $(cat "$1") in
*'"tf.Abs"'*) exit 1 ;;
*'"tf.Cos"'*) kill -SEGV $$ ;;
*'"tf.Exp"'*) exec sleep 600 ;;
*'"tf.Sin"'*) echo 'not a program' ;;
*) sed s/tf.Neg/tf.Identity/ "$1" | shardcheck-opt -dtensor-pipeline ;;
esac
